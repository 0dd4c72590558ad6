// The words of the lists that come with the app. They and their clues are model-written: see docs/words.md.
//
// A word takes two lines: its picture and how each language writes it, and then each language's clue.
// The cells of a title and of both lines are English, Turkish, Spanish, German and French.
// The words are those of Spain, Germany and France, and an English one is spelt alike in America and Britain.
// A link or a run holds its whole list, so an edit here changes none that was shared or begun.
import type { ListGame } from "./list.ts";

export interface Theme {
  title: string;
  game: ListGame;
  words: string;
}

const ANIMALS = `
🐈 cat|kedi|gato|Katze|chat
A pet that purrs|Miyavlayan evcil hayvan|Mascota que maúlla|Haustier, das schnurrt|Animal qui miaule
🐕 dog|köpek|perro|Hund|chien
A pet that barks|Havlayan evcil hayvan|Mascota que ladra|Haustier, das bellt|Animal qui aboie
🐄 cow|inek|vaca|Kuh|vache
A farm animal that says moo|Mö diyen, süt veren hayvan|Muge y da leche|Sie macht muh und gibt Milch|Elle fait meuh et donne du lait
🦆 duck|ördek|pato|Ente|canard
A bird that quacks|Vak vak diyen kuş|Ave que hace cua, cua|Schwimmvogel, der quakt|Oiseau qui fait coin-coin
🐸 frog|kurbağa|rana|Frosch|grenouille
It starts life as a tadpole|Zıplar ve vıraklar|Salta y croa|Er war einmal eine Kaulquappe|Elle saute et coasse
🦁 lion|aslan|león|Löwe|lion
A big cat with a mane|Yeleli büyük kedi|Gran felino con melena|Raubkatze mit Mähne|Grand félin à crinière
🐑 sheep|koyun|oveja|Schaf|mouton
A farm animal that gives us wool|Meler ve yün verir|Bala y da lana|Es blökt und gibt Wolle|Il bêle et donne de la laine
🐎 horse|at|caballo|Pferd|cheval
You ride it, and it neighs|Kişner, sırtına binilir|Relincha y galopa|Es wiehert, und man reitet darauf|Il hennit et galope
🐁 mouse|fare|ratón|Maus|souris
A tiny animal that squeaks and has a long tail|Kediden kaçan küçük kemirgen|Roedor pequeño que huye del gato|Kleines Nagetier, das piepst|Petit rongeur qui fuit le chat
🐅 tiger|kaplan|tigre|Tiger|tigre
A big orange cat with black stripes|Çizgili büyük kedi|Gran felino con rayas|Gestreifte Raubkatze|Grand félin rayé
🦓 zebra|zebra|cebra|Zebra|zèbre
It looks like a horse with stripes|Siyah beyaz çizgili, ata benzer|Parece un caballo con rayas|Es sieht aus wie ein Pferd mit Streifen|On dirait un cheval rayé
🐍 snake|yılan|serpiente|Schlange|serpent
A long animal with no legs that hisses|Ayaksızdır, sürünür ve tıslar|Reptil largo y sin patas|Sie hat keine Beine und zischt|Long reptile sans pattes
🐻 bear|ayı|oso|Bär|ours
A big furry animal that loves honey|Balı seven iri hayvan|Animal grande y peludo que come miel|Er brummt und mag Honig|Gros animal poilu qui aime le miel
🐫 camel|deve|camello|Kamel|chameau
A desert animal with humps|Hörgüçlü çöl hayvanı|Animal del desierto con dos jorobas|Wüstentier mit Höckern|Animal du désert à deux bosses
🐋 whale|balina|ballena|Wal|baleine
The biggest animal in the sea|Denizdeki en büyük hayvan|El animal más grande del mar|Das größte Tier im Meer|Le plus gros animal de la mer
🐇 rabbit|tavşan|conejo|Kaninchen|lapin
It hops, has long ears and lives in a burrow|Uzun kulaklıdır, havuç sever|Tiene orejas largas y vive en una madriguera|Es hoppelt und lebt in einem Bau|Il a de longues oreilles et vit dans un terrier
🐒 monkey|maymun|mono|Affe|singe
It swings through the trees|Daldan dala atlar, muz sever|Salta de rama en rama|Er klettert gut und mag Bananen|Il saute de branche en branche
🕷️ spider|örümcek|araña|Spinne|araignée
It has eight legs and spins a web|Sekiz bacaklıdır, ağ örer|Tiene ocho patas y teje una tela|Sie hat acht Beine und webt ein Netz|Elle a huit pattes et tisse une toile
🦉 owl|baykuş|búho|Eule|hibou
A bird that hoots at night|Gece avlanan iri gözlü kuş|Ave nocturna de ojos grandes|Nachtvogel mit großen Augen|Oiseau de nuit aux grands yeux
🦒 giraffe|zürafa|jirafa|Giraffe|girafe
The animal with the longest neck|Boynu en uzun hayvan|El animal con el cuello más largo|Das Tier mit dem längsten Hals|L'animal au plus long cou
🐧 penguin|penguen|pingüino|Pinguin|manchot
A black and white bird that swims but cannot fly|Buzda yaşayan, uçamayan kuş|Ave del hielo que nada y no vuela|Schwarz-weißer Vogel, der nicht fliegen kann|Oiseau de la banquise qui ne vole pas
🐬 dolphin|yunus|delfín|Delfin|dauphin
A clever sea animal that leaps and clicks|Sudan sıçrayan zeki deniz memelisi|Mamífero marino muy listo que salta|Kluges Meerestier, das gern springt|Mammifère marin joueur qui saute
🐙 octopus|ahtapot|pulpo|Krake|pieuvre
A sea animal with eight arms|Sekiz kollu deniz hayvanı|Animal marino con ocho brazos|Meerestier mit acht Armen|Animal marin à huit bras
🐘 elephant|fil|elefante|Elefant|éléphant
A huge animal with a trunk|Hortumlu kocaman hayvan|Animal enorme con trompa|Riesiges Tier mit Rüssel|Énorme animal à trompe
🐢 turtle|kaplumbağa|tortuga|Schildkröte|tortue
A slow reptile with a shell|Kabuklu, yavaş sürüngen|Reptil lento con caparazón|Langsames Tier mit Panzer|Reptile lent à carapace
🦊 fox|tilki|zorro|Fuchs|renard
A sly red animal with a bushy tail|Masalların kurnaz hayvanı|Animal astuto de pelo rojizo|Schlaues Tier mit rotem Fell|Animal rusé au poil roux
🦋 butterfly|kelebek|mariposa|Schmetterling|papillon
A caterpillar turns into this|Tırtıl büyüyünce buna dönüşür|Antes fue una oruga|Er war einmal eine Raupe|Avant, c'était une chenille
🐊 crocodile|timsah|cocodrilo|Krokodil|crocodile
A big river reptile with sharp teeth|Keskin dişli iri nehir sürüngeni|Gran reptil de río con muchos dientes|Großes Reptil mit vielen Zähnen|Grand reptile des fleuves aux dents pointues
🐝 bee|arı|abeja|Biene|abeille
It buzzes and makes honey|Vızıldar ve bal yapar|Zumba y hace miel|Sie summt und macht Honig|Elle bourdonne et fait du miel
🐟 fish|balık|pez|Fisch|poisson
It has fins and scales|Yüzgeçleri ve pulları vardır|Tiene aletas y escamas|Er hat Flossen und Schuppen|Il a des nageoires et des écailles`;

const FOOD = `
🥚 egg|yumurta|huevo|Ei|œuf
A hen lays it|Tavuktan gelir, kabuğu kırılır|Lo pone la gallina|Das Huhn legt es|La poule le pond
🥛 milk|süt|leche|Milch|lait
A white drink that comes from cows|İnekten sağılan beyaz içecek|Bebida blanca que da la vaca|Weißes Getränk von der Kuh|Boisson blanche donnée par la vache
🍚 rice|pirinç|arroz|Reis|riz
Small white grains that are used to make sushi|Pilav yapılan beyaz taneler|Los granos de la paella|Kleine weiße Körner im Sushi|Les petits grains blancs des sushis
🎂 cake|pasta|tarta|Torte|gâteau
A sweet birthday food with candles on top|Doğum gününde üstüne mum dikilir|Dulce de cumpleaños con velas|Festlicher Kuchen mit Creme|Dessert d'anniversaire avec des bougies
🍲 soup|çorba|sopa|Suppe|soupe
A hot, runny meal that you eat with a spoon|Kaşıkla içilen sıcak yemek|Plato caliente que se toma con cuchara|Warmes Essen, das man löffelt|Plat chaud qui se mange à la cuillère
🍞 bread|ekmek|pan|Brot|pain
You slice a loaf of it|Fırından alınır, dilimlenir|Se hace con harina y se corta en rebanadas|Man schneidet Scheiben vom Laib|Il a une croûte et de la mie
🍎 apple|elma|manzana|Apfel|pomme
A crisp red or green fruit with a core|Kırmızı ya da yeşil, sert meyve|Fruta roja o verde con la que se hace sidra|Knackige rote oder grüne Frucht|Fruit rouge ou vert dont on fait le cidre
🍋 lemon|limon|limón|Zitrone|citron
A sour yellow fruit|Sarı, ekşi meyve|Fruta amarilla y ácida|Saure gelbe Frucht|Fruit jaune et acide
🍯 honey|bal|miel|Honig|miel
A sweet, sticky food that bees make|Arıların yaptığı tatlı yiyecek|Alimento dulce que hacen las abejas|Bienen machen ihn|Les abeilles le fabriquent
🍕 pizza|pizza|pizza|Pizza|pizza
A flat, round Italian food with cheese on top|Peynirli, yuvarlak İtalyan yemeği|Masa redonda italiana con queso|Runder Fladen aus Italien mit Käse|Plat italien rond et couvert de fromage
🍇 grapes|üzüm|uvas|Trauben|raisin
Small green or purple fruits in a bunch|Salkım salkım yetişen meyve|Frutas pequeñas que crecen en racimos|Sie wachsen an der Rebe|Fruit qui pousse en grappes
🍐 pear|armut|pera|Birne|poire
A green fruit that is wider at the bottom|Altı geniş, üstü dar, sulu meyve|Fruta verde, más ancha por abajo|Frucht, die unten dicker ist als oben|Fruit plus large en bas qu'en haut
🥗 salad|salata|ensalada|Salat|salade
A cold dish of lettuce and other raw vegetables|Çiğ sebzeler doğranarak yapılır|Plato frío de lechuga y tomate|Kaltes Essen aus grünen Blättern|Plat froid de feuilles vertes
🍌 banana|muz|plátano|Banane|banane
A long yellow fruit that you peel|Soyularak yenen uzun, sarı meyve|Fruta larga y amarilla que se pela|Krumme gelbe Frucht|Long fruit jaune qui s'épluche
🥕 carrot|havuç|zanahoria|Karotte|carotte
A long orange vegetable that grows in the ground|Toprakta yetişen turuncu sebze|Raíz naranja que gusta a los conejos|Orange Wurzel, die Hasen mögen|Légume orange aimé des lapins
🧀 cheese|peynir|queso|Käse|fromage
Cheddar and mozzarella are kinds of this|Kaşar ve tulum bunun türleridir|El manchego es uno|Gouda und Emmentaler sind Sorten davon|Le camembert en est un
🌽 corn|mısır|maíz|Mais|maïs
Yellow grains on a cob|Koçanda dizili sarı taneler|Granos amarillos de una mazorca|Gelbe Körner an einem Kolben|Grains jaunes sur un épi
🥔 potato|patates|patata|Kartoffel|pomme de terre
A vegetable that you can bake, mash or fry|Kızartması ve püresi yapılır|Tubérculo que se fríe o se hace puré|Aus dieser Knolle macht man Pommes|On en fait des frites
🍅 tomato|domates|tomate|Tomate|tomate
The red fruit in ketchup|Ketçap bundan yapılır|Fruto rojo del gazpacho|Die rote Frucht im Ketchup|Le fruit rouge du ketchup
🍒 cherry|kiraz|cereza|Kirsche|cerise
A small red fruit with a long stem|Uzun saplı, küçük, kırmızı meyve|Fruta pequeña y roja con hueso|Kleine rote Frucht mit Stein|Petit fruit rouge à noyau
🍉 watermelon|karpuz|sandía|Wassermelone|pastèque
A huge fruit, green outside and red inside|Dışı yeşil, içi kırmızı iri meyve|Fruta grande, verde por fuera y roja por dentro|Große Frucht, außen grün und innen rot|Gros fruit vert dehors et rouge dedans
🥒 cucumber|salatalık|pepino|Gurke|concombre
A long green vegetable that is eaten raw|Cacığa doğranan yeşil sebze|Hortaliza larga y verde que se come cruda|Langes grünes Gemüse, das man roh isst|Long légume vert qui se mange cru
🥪 sandwich|sandviç|sándwich|Sandwich|sandwich
Two slices of bread with a filling between them|İki dilim ekmek ve arasındakiler|Dos rebanadas de pan con relleno|Zwei Scheiben Brot mit Belag|Deux tranches de pain garnies
🍦 ice cream|dondurma|helado|Eis|glace
A cold, sweet treat in a cone|Külahta yenen soğuk tatlı|Dulce frío en un cucurucho|Kalte Süßigkeit in der Waffel|Dessert froid dans un cornet
🍵 tea|çay|té|Tee|thé
A hot drink that is made from leaves|Demlenen sıcak içecek|Infusión de hojas verdes o negras|Heißes Getränk aus Blättern|Boisson chaude de feuilles infusées
🥦 broccoli|brokoli|brócoli|Brokkoli|brocoli
A green vegetable that looks like a little tree|Küçük bir ağaca benzeyen yeşil sebze|Verdura que parece un arbolito|Grünes Gemüse, das wie ein Bäumchen aussieht|Légume vert qui ressemble à un petit arbre
🍫 chocolate|çikolata|chocolate|Schokolade|chocolat
A sweet brown treat that is made from cocoa|Kakaodan yapılan tatlı|Dulce hecho con cacao|Süße Tafel aus Kakao|Tablette sucrée au cacao
🍍 pineapple|ananas|piña|Ananas|ananas
A big, spiky fruit that is yellow inside|Dışı dikenli, içi sarı tropik meyve|Fruta tropical con una corona de hojas|Stachelige Frucht, die innen gelb ist|Fruit tropical à couronne de feuilles
☕ coffee|kahve|café|Kaffee|café
A hot drink that is made from roasted beans|Cezvede pişer, fincanla içilir|Bebida oscura de granos tostados|Heißes Getränk aus gerösteten Bohnen|Boisson noire de grains grillés
🍓 strawberry|çilek|fresa|Erdbeere|fraise
A soft red fruit with its seeds on the outside|Çekirdekleri dış yüzünde olan kırmızı meyve|Fruta roja con las semillas por fuera|Rote Frucht mit Körnchen auf der Haut|Fruit rouge couvert de petits grains`;

const BODY = `
👁️ eye|göz|ojo|Auge|œil
You see with it|Görme organı|Sirve para ver|Damit sieht man|Il sert à voir
👂 ear|kulak|oreja|Ohr|oreille
You listen with it|İşitme organı|Hay una a cada lado de la cabeza|Damit hört man|Elle sert à entendre
👃 nose|burun|nariz|Nase|nez
You smell with it|Koku alma organı|Sirve para oler|Damit riecht man|Il sert à sentir les odeurs
👄 mouth|ağız|boca|Mund|bouche
You open it to eat and to speak|Yerken ve konuşurken açılır|Se abre para comer y hablar|Damit isst und spricht man|On l'ouvre pour manger et parler
👅 tongue|dil|lengua|Zunge|langue
You lick and taste with it|Tat alma organı|Sirve para lamer y notar sabores|Damit leckt und schmeckt man|Elle sert à lécher et à goûter
✋ hand|el|mano|Hand|main
It is at the end of your arm|Kolun ucundadır, beş parmaklıdır|Está al final del brazo|Sie sitzt am Ende des Arms|Elle est au bout du bras
☝️ finger|parmak|dedo|Finger|doigt
You point with it|Her elde beş tane vardır|Hay cinco en cada mano|Jede Hand hat fünf davon|Chaque main en a cinq
💪 arm|kol|brazo|Arm|bras
It goes from your shoulder to your wrist|Omuzdan bileğe uzanır|Va del hombro a la muñeca|Er reicht von der Schulter bis zur Hand|Il va de l'épaule au poignet
✊ fist|yumruk|puño|Faust|poing
A tightly closed hand|Sıkıca kapatılmış el|La mano cerrada|Die geballte Hand|La main fermée
🧠 brain|beyin|cerebro|Gehirn|cerveau
You think with it|Düşünme organı|Sirve para pensar|Damit denkt man|Il sert à penser
❤️ heart|kalp|corazón|Herz|cœur
It pumps blood around your body|Vücuda kan pompalar|Late y bombea la sangre|Es pumpt das Blut durch den Körper|Il bat dans la poitrine
🙂 face|yüz|cara|Gesicht|visage
The front of your head|Başın ön tarafı|La parte de delante de la cabeza|Die Vorderseite des Kopfes|Le devant de la tête
🧔 beard|sakal|barba|Bart|barbe
Hair that grows on a chin|Çenede çıkan kıllar|Pelo que crece en el mentón|Haare am Kinn|Les poils du menton
💀 skull|kafatası|calavera|Schädel|crâne
The bones of the head|Beyni koruyan kemikler|Los huesos de la cabeza|Die Knochen des Kopfes|Les os de la tête
👓 glasses|gözlük|gafas|Brille|lunettes
You wear them to see better|Daha iyi görmek için takılır|Se llevan para ver mejor|Man trägt sie, um besser zu sehen|On les porte pour mieux voir
👔 tie|kravat|corbata|Krawatte|cravate
It is knotted under a shirt's collar|Gömlek yakasına bağlanır|Se anuda al cuello de la camisa|Man bindet sie um den Hemdkragen|Elle se noue au col de la chemise
👖 jeans|kot|vaqueros|Jeans|jean
Blue denim trousers|Kalın, mavi kumaştan pantolon|Pantalones de tela azul y fuerte|Blaue Hose aus festem Stoff|Pantalon de grosse toile bleue
👗 dress|elbise|vestido|Kleid|robe
A top and a skirt in one piece|Üstü ve eteği tek parça giysi|Cuerpo y falda en una sola prenda|Oberteil und Rock in einem Stück|Un haut et une jupe d'une seule pièce
🧥 coat|palto|abrigo|Mantel|manteau
You wear it over your clothes in the cold|Kışın en üste giyilir|Prenda larga para el frío|Lange Jacke für kalte Tage|Long vêtement chaud pour sortir
🧣 scarf|atkı|bufanda|Schal|écharpe
It keeps your neck warm|Kışın boyna sarılır|Abriga el cuello|Er hält den Hals warm|Elle tient chaud au cou
🧤 gloves|eldiven|guantes|Handschuhe|gants
They keep your hands warm|Elleri sıcak tutar|Abrigan las manos|Sie halten die Finger warm|Ils tiennent chaud aux mains
🧦 socks|çorap|calcetines|Socken|chaussettes
You wear them inside your shoes|Ayakkabıdan önce giyilir|Van entre los pies y los zapatos|Man trägt sie in den Schuhen|Elles tiennent chaud aux pieds
👞 shoe|ayakkabı|zapato|Schuh|chaussure
It has a sole and laces|Tabanı ve bağcığı vardır|Tiene suela y cordones|Er hat eine Sohle und Schnürsenkel|Elle a une semelle et des lacets
👢 boot|çizme|bota|Stiefel|botte
It covers your foot and part of your leg|Dize kadar çıkan ayakkabı|Calzado que cubre parte de la pierna|Schuh, der bis über die Wade reicht|Elle couvre le pied et le mollet
👡 sandal|sandalet|sandalia|Sandale|sandale
An open shoe for summer|Yazın giyilen açık ayakkabı|Calzado abierto de verano|Offener Schuh für den Sommer|Chaussure ouverte pour l'été
👒 hat|şapka|sombrero|Hut|chapeau
It has a brim and goes on your head|Güneşten korunmak için başa takılır|Tiene ala y cubre la cabeza|Er hat eine Krempe|Il a un bord et se porte sur la tête
💍 ring|yüzük|anillo|Ring|bague
A band of gold or silver for a finger|Parmağa takılan takı|Joya que se lleva en el dedo|Schmuck für den Finger|Bijou que l'on porte au doigt
👜 handbag|el çantası|bolso|Handtasche|sac à main
You carry your keys and money in it|Eşya taşımak için kola takılır|Se cuelga del hombro para llevar cosas|Darin trägt man Schlüssel und Geld|On y transporte ses clés et son argent
⌚ watch|kol saati|reloj|Armbanduhr|montre
It tells the time on your wrist|Bilekte zamanı gösterir|Da la hora en la muñeca|Sie zeigt am Handgelenk die Zeit|Elle donne l'heure au poignet
💄 lipstick|ruj|pintalabios|Lippenstift|rouge à lèvres
Make-up for the mouth|Dudağa sürülen boya|Maquillaje para la boca|Schminke für den Mund|Maquillage pour la bouche`;

const HOME = `
🏠 house|ev|casa|Haus|maison
A building that a family lives in|Ailenin yaşadığı yapı|Edificio donde vive una familia|Gebäude, in dem man wohnt|Bâtiment où vit une famille
🛏️ bed|yatak|cama|Bett|lit
You sleep in it|Üzerinde uyunur|Mueble para dormir|Darin schläft man|Meuble pour dormir
🔑 key|anahtar|llave|Schlüssel|clé
It opens a lock|Kilidi açar|Abre la cerradura|Er öffnet das Schloss|Elle ouvre la serrure
🚪 door|kapı|puerta|Tür|porte
You open it to go into a room|Odaya girerken açılır|Se abre para entrar|Durch sie geht man ins Zimmer|On l'ouvre pour entrer
🛋️ sofa|kanepe|sofá|Sofa|canapé
A long, soft seat for two or three people|Birkaç kişilik uzun koltuk|Asiento blando para varias personas|Weicher Sitz für mehrere Leute|Siège moelleux à plusieurs places
🚿 shower|duş|ducha|Dusche|douche
You stand under its water to wash|Altında ayakta yıkanılır|Sirve para lavarse de pie|Darunter wäscht man sich im Stehen|On s'y lave debout
🛁 bathtub|küvet|bañera|Badewanne|baignoire
You lie in it to wash|Suyla doldurulur, içinde yıkanılır|Se llena de agua para lavarse|Darin liegt man im warmen Wasser|On s'y allonge pour se laver
🚽 toilet|klozet|inodoro|Toilette|toilettes
You flush it|Sifonu çekilir|Tiene tapa y cisterna|Sie hat einen Deckel und eine Spülung|On y tire la chasse d'eau
🥄 spoon|kaşık|cuchara|Löffel|cuillère
You eat soup with it|Çorba bununla içilir|Cubierto para la sopa|Damit isst man Suppe|Couvert pour la soupe
🔪 knife|bıçak|cuchillo|Messer|couteau
It has a blade for cutting food|Ekmek bununla kesilir|Cubierto para cortar|Damit schneidet man Brot|Couvert qui tranche
🍽️ plate|tabak|plato|Teller|assiette
A flat, round dish for your food|Yemek konan yayvan kap|En él se sirve la comida|Darauf liegt das Essen|On y sert le repas de chacun
🥣 bowl|kase|cuenco|Schüssel|bol
A deep, round dish for cereal|Çorba konan derin kap|Recipiente hondo y sin asas|Tiefes, rundes Gefäß|Récipient rond du petit déjeuner
🕯️ candle|mum|vela|Kerze|bougie
A stick of wax with a flame|Yandıkça eriyip ışık verir|Es de cera y da luz|Sie ist aus Wachs und brennt|Elle est en cire et éclaire
💡 light bulb|ampul|bombilla|Glühbirne|ampoule
The glass part of a lamp that shines|Lambanın ışık veren camı|Se enrosca en la lámpara|Man schraubt sie in die Lampe|On la visse dans la lampe
⏰ alarm clock|çalar saat|despertador|Wecker|réveil
It rings to wake you up|Sabah sesiyle uyandırır|Suena por la mañana junto a la cama|Er klingelt morgens am Bett|Il sonne le matin près du lit
📺 television|televizyon|televisor|Fernseher|télévision
You watch shows on its screen|Ekranında dizi izlenir|Aparato para ver programas|Darauf schaut man Sendungen|On y regarde des émissions
📻 radio|radyo|radio|Radio|radio
You tune it to hear music and news|Yayın dinlemeye yarayan aygıt|Aparato para oír emisoras|Damit hört man Sender|On y écoute des stations
☎️ telephone|telefon|teléfono|Telefon|téléphone
You call people with it|Açınca alo denir|Sirve para hacer llamadas|Damit ruft man jemanden an|On y répond en disant allô
📷 camera|fotoğraf makinesi|cámara|Kamera|appareil photo
You take pictures with it|Resim çekmeye yarar|Sirve para sacar fotos|Damit macht man Fotos|Il a un objectif et un flash
🔋 battery|pil|pila|Batterie|pile
It stores power for a toy|Kumandaya enerji verir|Da energía a un juguete|Sie gibt dem Spielzeug Strom|Elle donne de l'énergie à un jouet
🔌 plug|fiş|enchufe|Stecker|prise
It goes into a socket|Prize takılır|Conecta un aparato a la corriente|Er sitzt am Ende des Stromkabels|Elle sert à brancher un appareil
🗑️ bin|çöp kutusu|papelera|Papierkorb|corbeille
You throw things away in it|Atılacak şeyler içine konur|Allí se tiran las hojas usadas|Dort wirft man alte Zettel hinein|On y jette les vieux papiers
🔒 padlock|asma kilit|candado|Schloss|cadenas
It holds a chain shut until the key turns|Zincire takılır, anahtarla açılır|Cierra una cadena con llave|Der Schlüssel öffnet es|Petite serrure que l'on accroche
🖼️ picture|tablo|cuadro|Bild|tableau
It hangs on the wall in a frame|Duvara asılan çerçeveli resim|Pintura que se cuelga en la pared|Es hängt im Rahmen an der Wand|Peinture accrochée au mur
📰 newspaper|gazete|periódico|Zeitung|journal
It tells you in print what happened yesterday|Her gün basılır, haber verir|Trae las noticias en papel|Nachrichten auf Papier|Les nouvelles sur papier
✉️ envelope|zarf|sobre|Umschlag|enveloppe
You put a letter in it|İçine mektup konur|Dentro va la carta|Darin steckt der Brief|On y glisse une lettre
🎁 present|hediye|regalo|Geschenk|cadeau
You unwrap it on your birthday|Doğum gününde paketi açılır|Se desenvuelve en el cumpleaños|Man packt es am Geburtstag aus|On le déballe à son anniversaire
🎈 balloon|balon|globo|Luftballon|ballon
You blow it up for a party|Şişirilir, iğneyle patlar|Se infla para las fiestas|Man bläst ihn für ein Fest auf|On le gonfle pour la fête
📦 box|kutu|caja|Karton|carton
You pack things in it|İçine eşya konan kapaklı kap|Es de cartón y guarda cosas|Kiste aus Pappe|Boîte pour déménager
🌡️ thermometer|termometre|termómetro|Thermometer|thermomètre
It shows how hot or cold it is|Sıcaklığı ölçer|Mide la temperatura|Es misst die Temperatur|Il mesure la température`;

const SCHOOL = `
🏫 school|okul|escuela|Schule|école
Where children go to learn|Çocukların ders gördüğü yer|Lugar donde aprenden los niños|Dort lernen Kinder|Lieu où les enfants apprennent
🖊️ pen|tükenmez kalem|bolígrafo|Kugelschreiber|stylo
You write in ink with it|Mürekkeple yazar, silinmez|Escribe con tinta|Stift mit Tinte, der beim Drücken klickt|Il écrit à l'encre
✏️ pencil|kurşun kalem|lápiz|Bleistift|crayon
You sharpen it to write or draw|Ucu açılır, yazısı silinir|Se le saca punta|Man spitzt ihn an|On le taille pour écrire
📖 book|kitap|libro|Buch|livre
It has a cover and pages to read|Sayfaları çevrilerek okunur|Tiene páginas para leer|Es hat Seiten zum Lesen|Il a des pages à lire
📓 notebook|defter|cuaderno|Heft|cahier
It has empty pages to write on|Boş sayfalarına yazı yazılır|Tiene hojas para escribir|Es hat leere Seiten zum Schreiben|On y écrit ses leçons
📏 ruler|cetvel|regla|Lineal|règle
It helps you measure and draw straight lines|Düz çizgi çizmeye yarar|Sirve para medir y trazar rectas|Damit zieht man gerade Striche|Elle sert à tracer des traits droits
✂️ scissors|makas|tijeras|Schere|ciseaux
You cut paper with a pair of these|İki ağızlı kesme aracı|Sirven para recortar|Damit schneidet man Papier|Ils servent à découper
🎒 backpack|sırt çantası|mochila|Rucksack|sac à dos
A bag that hangs from both shoulders|Kitaplar omuzda bununla taşınır|Bolsa que se lleva a la espalda|Tasche, die man auf beiden Schultern trägt|On le porte sur les deux épaules
🔔 bell|zil|campana|Glocke|cloche
It rings when a lesson ends|Ders bitince çalar|Es de metal y hace tolón|Sie ist aus Metall und läutet|Elle sonne la fin de la classe
🗺️ map|harita|mapa|Landkarte|carte
A drawing that shows where places are|Ülkelerin yerini gösteren çizim|Dibujo que muestra los países|Sie zeigt, wo Orte liegen|Dessin qui montre les pays
📅 calendar|takvim|calendario|Kalender|calendrier
It shows the days and months|Günleri ve ayları gösterir|Muestra los días y los meses|Er zeigt Tage und Monate|Il montre les jours et les mois
💻 computer|bilgisayar|ordenador|Computer|ordinateur
A machine with a screen that runs programs|Ekranı, klavyesi ve faresi vardır|Máquina con pantalla y ratón|Gerät mit Bildschirm und Maus|Machine avec un écran et une souris
⌨️ keyboard|klavye|teclado|Tastatur|clavier
You type on it|Tuşlarına basılarak yazılır|Sus botones llevan letras|Darauf tippt man|Ses touches portent des lettres
🖨️ printer|yazıcı|impresora|Drucker|imprimante
It puts what is on the screen onto paper|Bilgisayardan çıktı verir|Pasa al papel lo que hay en la pantalla|Er bringt Texte aufs Papier|Elle met sur papier ce qui est à l'écran
📁 folder|dosya|carpeta|Mappe|dossier
It keeps sheets of paper together|Belgeler içinde saklanır|Guarda hojas sueltas|Darin sammelt man Blätter|On y range des feuilles
📎 paper clip|ataş|clip|Büroklammer|trombone
A bent wire that holds pages together|Sayfaları tutturan bükülmüş tel|Alambre doblado que sujeta hojas|Gebogener Draht, der Blätter hält|Fil de fer plié qui tient des feuilles
🖌️ paintbrush|fırça|pincel|Pinsel|pinceau
An artist's tool with bristles|Boya bununla sürülür|Tiene pelos y sirve para pintar|Er hat Haare zum Malen|Il a des poils pour peindre
🔬 microscope|mikroskop|microscopio|Mikroskop|microscope
It makes tiny things look big|Hücreleri büyütüp gösterir|Sirve para ver cosas diminutas|Es zeigt winzige Dinge groß|Il sert à voir les choses minuscules
🔭 telescope|teleskop|telescopio|Teleskop|télescope
You look at the stars through it|Yıldızlara bununla bakılır|Sirve para mirar las estrellas|Damit betrachtet man die Sterne|Il sert à observer les étoiles
🔺 triangle|üçgen|triángulo|Dreieck|triangle
A shape with three sides|Kareden bir kenarı eksik olan şekil|Figura de tres lados|Form mit einer Seite weniger als ein Quadrat|Figure à trois côtés
⭕ circle|çember|círculo|Kreis|cercle
A perfectly round shape|Pergelle çizilen şekil|Figura redonda|Runde Form|Figure toute ronde
🔲 square|kare|cuadrado|Quadrat|carré
A shape with four equal sides|Dört kenarı eşit dikdörtgen|Figura de cuatro lados iguales|Rechteck mit vier gleichen Seiten|Figure à quatre côtés égaux
🔢 numbers|sayılar|números|Zahlen|nombres
You count with them|Bir, iki, üç ve ötekiler|Sirven para contar|Mit ihnen rechnet man|Ils servent à compter
🔤 alphabet|alfabe|alfabeto|Alphabet|alphabet
All the letters from A to Z|A'dan Z'ye bütün harfler|Todas las letras, de la A a la Z|Alle Buchstaben von A bis Z|Toutes les lettres de A à Z
🎶 music|müzik|música|Musik|musique
The lesson where you sing and play instruments|Şarkı söylenen ders|La clase en la que se canta|Das Fach, in dem man singt|Le cours où l'on chante
🎸 guitar|gitar|guitarra|Gitarre|guitare
You strum its six strings|Altı telli çalgı|Instrumento de seis cuerdas|Instrument mit sechs Saiten|Instrument à six cordes
🎻 violin|keman|violín|Geige|violon
You play its four strings with a bow|Çene altında yayla çalınır|Se toca con un arco|Man spielt sie mit einem Bogen|On en joue avec un archet
🥁 drum|davul|tambor|Trommel|tambour
You beat it with sticks|Tokmakla vurularak çalınır|Se toca con baquetas|Man schlägt sie mit Stöcken|On le frappe avec des baguettes
🎹 piano|piyano|piano|Klavier|piano
It has black and white keys|Siyah beyaz tuşlu çalgı|Tiene teclas blancas y negras|Es hat schwarze und weiße Tasten|Il a des touches noires et blanches
🏅 medal|madalya|medalla|Medaille|médaille
A winner wears it on a ribbon|Kazananın boynuna takılır|Premio que se cuelga del cuello|Der Sieger trägt sie um den Hals|Le gagnant la porte au cou`;

const NATURE = `
☀️ sun|güneş|sol|Sonne|soleil
It shines in the sky by day|Gündüz ısıtır ve aydınlatır|Brilla de día en el cielo|Sie scheint am Tag|Il brille le jour dans le ciel
🌙 moon|ay|luna|Mond|lune
It goes around the Earth and shines at night|Dünya'nın uydusu|Gira alrededor de la Tierra|Er kreist um die Erde|Elle tourne autour de la Terre
⭐ star|yıldız|estrella|Stern|étoile
It twinkles in the night sky|Gece gökte parlayan nokta|Punto de luz en el cielo nocturno|Er funkelt am Nachthimmel|Elle scintille la nuit
☁️ cloud|bulut|nube|Wolke|nuage
A white, fluffy shape in the sky|Gökte pamuk gibi durur|Parece algodón en el cielo|Sie sieht aus wie Watte am Himmel|On dirait du coton dans le ciel
🌧️ rain|yağmur|lluvia|Regen|pluie
Drops of water that fall from clouds|Buluttan düşen damlalar|Agua que cae de las nubes|Wasser, das aus Wolken fällt|Eau qui tombe des nuages
❄️ snow|kar|nieve|Schnee|neige
Soft white flakes that fall in winter|Kışın lapa lapa yağar|Copos blancos del invierno|Weiße Flocken im Winter|Flocons blancs de l'hiver
🌬️ wind|rüzgâr|viento|Wind|vent
Moving air that makes a kite fly|Eser, uçurtmayı uçurur|Aire que sopla|Bewegte Luft|Air qui souffle
⚡ lightning|şimşek|rayo|Blitz|éclair
A bright flash in the sky in a storm|Gök gürlemeden önce çakar|Chispa que llega antes del trueno|Er kommt vor dem Donner|Il vient avant le tonnerre
🌈 rainbow|gökkuşağı|arcoíris|Regenbogen|arc-en-ciel
A bright arch in the sky after a shower|Yağmurdan sonra çıkan yedi renk|Siete colores tras la lluvia|Bunte Streifen am Himmel|Sept couleurs après la pluie
🌫️ fog|sis|niebla|Nebel|brouillard
A cloud on the ground that is hard to see through|Yere inen, görüşü kapatan bulut|Nube baja que no deja ver|Dichter Dunst am Boden|Nuage au sol qui empêche de voir
🌪️ tornado|hortum|tornado|Tornado|tornade
A spinning funnel of air|Döne döne ilerleyen fırtına|Embudo de aire que gira|Wirbelsturm in Form eines Trichters|Violent tourbillon d'air
☂️ umbrella|şemsiye|paraguas|Regenschirm|parapluie
You hold it up to stay dry|Islanmamak için açılır|Se abre para no mojarse|Man spannt ihn auf, um trocken zu bleiben|On l'ouvre pour rester au sec
⛄ snowman|kardan adam|muñeco de nieve|Schneemann|bonhomme de neige
A winter figure with a carrot nose|Burnu havuçtur, güneşte erir|Figura fría con una zanahoria por nariz|Kalte Figur mit Karottennase|Il a une carotte pour nez et fond au soleil
🔥 fire|ateş|fuego|Feuer|feu
Hot, bright flames|Odun yanınca çıkar|Tiene llamas y quema|Es brennt mit Flammen|Il a des flammes et brûle
💧 drop|damla|gota|Tropfen|goutte
A tiny ball of water|Musluktan şıp diye düşer|Bolita de agua|Winzige Menge Wasser|Toute petite perle d'eau
🌊 wave|dalga|ola|Welle|vague
It rolls in from the sea|Denizde kabarır, kıyıya vurur|Rompe en la orilla del mar|Sie rollt an den Strand|Elle se brise sur le rivage
🌳 tree|ağaç|árbol|Baum|arbre
A tall plant with a trunk and branches|Gövdesi ve dalları olan bitki|Planta con tronco y ramas|Pflanze mit Stamm und Ästen|Plante avec un tronc et des branches
🍁 leaf|yaprak|hoja|Blatt|feuille
It grows on a branch and falls before winter|Sonbaharda sararıp dökülür|Cae de la rama en otoño|Es fällt im Herbst vom Ast|Elle tombe de la branche en automne
🌼 flower|çiçek|flor|Blume|fleur
A daisy is one|Papatya bunlardan biridir|La margarita es una|Die Margerite ist eine|La marguerite en est une
🌹 rose|gül|rosa|Rose|rose
A sweet-smelling flower with thorns|Dikenli, güzel kokulu çiçek|Flor perfumada con espinas|Duftende Blume mit Dornen|Fleur parfumée à épines
🌷 tulip|lale|tulipán|Tulpe|tulipe
A cup-shaped spring flower|Kadeh biçimli bahar çiçeği|Flor típica de Holanda|Frühlingsblume aus Holland|Fleur typique de la Hollande
🌻 sunflower|ayçiçeği|girasol|Sonnenblume|tournesol
A tall yellow plant whose seeds give oil|Çekirdeği çitlenen sarı bitki|Planta alta y amarilla que da pipas|Hohe gelbe Pflanze mit Kernen|Grande fleur jaune qui donne de l'huile
🌵 cactus|kaktüs|cactus|Kaktus|cactus
A prickly plant that needs little water|Dikenli çöl bitkisi|Planta del desierto con espinas|Stachelige Wüstenpflanze|Plante piquante du désert
🍄 mushroom|mantar|seta|Pilz|champignon
A fungus with a cap and a stalk|Şapkalıdır, ormanda yetişir|Hongo con sombrero|Er hat einen Hut und wächst im Wald|Il a un chapeau et pousse en forêt
🐚 shell|deniz kabuğu|caracola|Muschel|coquillage
The hard home of a sea snail|Kumsaldan toplanır, kulağa tutulur|Si te la acercas al oído, suena el mar|Harte Schale, die man am Strand findet|On le ramasse sur la plage
⛰️ mountain|dağ|montaña|Berg|montagne
It is like a hill, but much higher|Tepeden çok daha yüksektir|Es mucho más alta que una colina|Er ist viel höher als ein Hügel|Elle est bien plus haute qu'une colline
🌋 volcano|yanardağ|volcán|Vulkan|volcan
Lava comes out of it|Lav püskürtür|Echa lava|Er spuckt Lava|Il crache de la lave
🏝️ island|ada|isla|Insel|île
Land with water all around it|Dört yanı suyla çevrili kara|Tierra rodeada de agua|Land mitten im Wasser|Terre entourée d'eau
🏜️ desert|çöl|desierto|Wüste|désert
A very dry place, often full of sand|Kumlu, çok kurak yer|Lugar muy seco y con arena|Sehr trockenes Land voller Sand|Lieu très sec et plein de sable
🌍 world|dünya|mundo|Welt|monde
The Earth and everyone on it|Üzerinde yaşadığımız gezegen|La Tierra entera|Die ganze Erde|La Terre entière`;

const TRAVEL = `
🚗 car|araba|coche|Auto|voiture
It has four wheels, and a family rides in it|Dört tekerlekli aile taşıtı|Vehículo familiar de cuatro ruedas|Fahrzeug mit vier Rädern für die Familie|Véhicule familial à quatre roues
🚌 bus|otobüs|autobús|Bus|bus
It picks people up at stops along the road|Duraklardan yolcu alır|Recoge viajeros en las paradas|Er fährt auf der Straße und hat viele Fahrgäste|Il prend des passagers à chaque arrêt
🚕 taxi|taksi|taxi|Taxi|taxi
A car with a driver that you pay for a ride|Ücretle yolcu taşıyan sarı araba|Coche con conductor que cobra el viaje|Auto, dessen Fahrer man bezahlt|Voiture dont on paie le chauffeur
🚂 train|tren|tren|Zug|train
It runs on rails|Raylarda gider, vagonları vardır|Lleva vagones por las vías|Er fährt auf Schienen|Il roule sur des rails
🚲 bicycle|bisiklet|bicicleta|Fahrrad|vélo
It has two wheels and pedals|İki tekerlekli ve pedallıdır|Tiene dos ruedas y pedales|Es hat einen Lenker und Pedale|Il a deux roues et des pédales
🏍️ motorcycle|motosiklet|moto|Motorrad|moto
It has two wheels and an engine|Kaskla binilen hızlı taşıt|Va a gasolina sobre dos ruedas|Schnelles Fahrzeug, auf dem man einen Helm trägt|Deux-roues rapide et bruyant
✈️ plane|uçak|avión|Flugzeug|avion
It has wings and carries people|Kanatlı yolcu taşıtı|Tiene alas y lleva pasajeros|Es hat zwei Flügel und viele Sitze|Il a des ailes et des passagers
🚢 ship|gemi|barco|Schiff|bateau
A big boat|Büyük deniz taşıtı|Es muy grande y lleva pasajeros por el mar|Großes Boot|Il est très grand et transporte des gens sur la mer
⛵ sailboat|yelkenli|velero|Segelboot|voilier
The wind pushes it over the water|Direği olan, motorsuz giden tekne|El viento lo empuja por el agua|Der Wind treibt es übers Wasser|Le vent le pousse sur l'eau
🚚 truck|kamyon|camión|Lastwagen|camion
It carries heavy loads by road|Ağır yük taşıyan kara taşıtı|Lleva cargas por carretera|Er transportiert schwere Ladung|Il transporte de lourdes charges
🚜 tractor|traktör|tractor|Traktor|tracteur
A farmer drives it across the fields|Çiftçi tarlayı bununla sürer|Tira del arado en el campo|Er zieht den Pflug|Il tire la charrue
🚑 ambulance|ambulans|ambulancia|Krankenwagen|ambulance
It rushes sick people to the doctors|Sirenle hasta taşır|Lleva enfermos con la sirena puesta|Er bringt Verletzte in die Klinik|Elle transporte les blessés
🚁 helicopter|helikopter|helicóptero|Hubschrauber|hélicoptère
It flies with long blades that spin on top|Tepesindeki pervaneyle uçar|Vuela con aspas que giran arriba|Er fliegt mit einem Rotor|Il vole grâce à son rotor
🚀 rocket|roket|cohete|Rakete|fusée
It blasts off into space|Uzaya fırlatılır|Despega hacia el espacio|Sie startet ins All|Elle décolle vers l'espace
🌉 bridge|köprü|puente|Brücke|pont
It carries a road over a river|İki yakayı birbirine bağlar|Sirve para cruzar un río|Sie führt über den Fluss|Il passe au-dessus de la rivière
🛣️ road|yol|carretera|Straße|route
Cars drive along it from town to town|Asfalttır, üzerinde arabalar gider|Por ella van los coches entre ciudades|Auf ihr fahren Autos|Les voitures y roulent de ville en ville
🚦 traffic light|trafik ışığı|semáforo|Ampel|feu tricolore
It shows red for stop and green for go|Kırmızı yanınca durulur, yeşil yanınca geçilir|Se pone rojo, ámbar y verde|Sie zeigt Rot, Gelb und Grün|Il passe du vert à l'orange, puis au rouge
🎫 ticket|bilet|billete|Fahrkarte|billet
You buy it and show it to ride on a train|Trene binmeden önce satın alınır|Se compra para viajar en tren|Man kauft sie, um Zug zu fahren|On l'achète pour prendre le train
🚉 station|istasyon|estación|Bahnhof|gare
Where you wait for a train|Trenin beklendiği yer|Allí se espera el tren|Dort halten Züge|On y attend le train
🏨 hotel|otel|hotel|Hotel|hôtel
You pay to sleep in one of its rooms|Tatilde oda tutulan yer|Alquila habitaciones a los viajeros|Dort mieten Reisende ein Zimmer|Les voyageurs y louent une chambre
🏥 hospital|hastane|hospital|Krankenhaus|hôpital
Where doctors and nurses look after sick people|Doktorların çalıştığı büyük bina|Allí curan a los enfermos|Dort arbeiten Ärzte und Pfleger|On y soigne les malades
🏦 bank|banka|banco|Bank|banque
It keeps your money safe|Para yatırılan yer|Allí se guarda el dinero|Dort hat man sein Konto|On y dépose son argent
🏰 castle|kale|castillo|Burg|château
A king's home with towers and thick walls|Surları ve burçları olan yapı|Fortaleza con torres y murallas|Dort wohnten Ritter|Demeure du roi, avec des tours
🏭 factory|fabrika|fábrica|Fabrik|usine
Where machines make things|Makinelerle üretim yapılan yer|Allí las máquinas hacen productos|Dort stellen Maschinen Waren her|Des machines y fabriquent des objets
🏟️ stadium|stadyum|estadio|Stadion|stade
Where big crowds watch sport|Tribünlerinden maç izlenir|Allí se ve el fútbol desde las gradas|Dort sehen Tausende ein Spiel|On y regarde un match depuis les gradins
🎪 circus|sirk|circo|Zirkus|cirque
A show with clowns and acrobats|Palyaçolu, cambazlı gösteri|Espectáculo con payasos y acróbatas|Dort treten Clowns und Artisten auf|Spectacle de clowns et d'acrobates
⛲ fountain|fıskiye|fuente|Brunnen|fontaine
It sprays water in a town square|Havuzda suyu yukarı püskürtür|Echa agua en la plaza|Er plätschert auf dem Marktplatz|Son eau jaillit sur la place
⛺ tent|çadır|tienda de campaña|Zelt|tente
You sleep in it when you camp|Kampta içinde uyunur|Refugio de tela para dormir al aire libre|Darin schläft man beim Camping|On y dort en camping
🏖️ beach|plaj|playa|Strand|plage
The sandy place at the edge of the sea|Denize girilen kumluk yer|Arena a la orilla del mar|Sandiges Ufer am Meer|Étendue de sable au bord de la mer
⚓ anchor|çapa|ancla|Anker|ancre
It holds a ship in place|Gemi dursun diye denize atılır|Sujeta el barco al fondo|Er hält das Schiff am Grund fest|Elle retient le bateau au fond`;

const PEOPLE = `
👶 baby|bebek|bebé|Baby|bébé
A very young child|Yeni doğmuş çocuk|Recién nacido|Ganz kleines Kind|Tout petit enfant
👪 family|aile|familia|Familie|famille
Parents and their children|Anne, baba ve çocuklar|Los padres y sus hijos|Eltern und ihre Kinder|Les parents et leurs enfants
👵 grandmother|nine|abuela|Oma|grand-mère
The woman whose child is your parent|Annenin ya da babanın annesi|La madre del padre o de la madre|Die Mutter von Mama oder Papa|La maman de papa ou de maman
👴 grandfather|dede|abuelo|Opa|grand-père
The man whose child is your parent|Annenin ya da babanın babası|El padre del padre o de la madre|Der Vater von Mama oder Papa|Le papa de papa ou de maman
👩‍⚕️ doctor|doktor|médica|Ärztin|médecin
You go to see this person when you are sick|Hastaları muayene eder|Cura a los enfermos|Sie untersucht Kranke|Cette personne soigne les malades
👩‍🏫 teacher|öğretmen|maestra|Lehrerin|enseignante
The person who helps a class to learn|Sınıfta ders anlatır|Da clase a los niños|Sie unterrichtet eine Klasse|Elle fait la classe
👨‍🍳 chef|aşçı|cocinero|Koch|cuisinier
The head cook in a restaurant|Lokantada yemek pişirir|Prepara los platos del restaurante|Er macht im Restaurant das Essen|Il prépare les plats du restaurant
👨‍🌾 farmer|çiftçi|agricultor|Bauer|agriculteur
Someone who grows crops and keeps animals|Tarlayı eker ve biçer|Cultiva el campo|Er hat Felder und Vieh|Il cultive les champs
👩‍✈️ pilot|pilot|piloto|Pilotin|pilote
Someone who flies a plane|Uçağı kullanır|Maneja el avión|Sie steuert ein Flugzeug|Elle est aux commandes de l'avion
👩‍⚖️ judge|yargıç|jueza|Richterin|juge
The person in charge of a court of law|Mahkemede karar verir|Dicta sentencia en el tribunal|Sie spricht das Urteil|Elle rend son verdict au tribunal
👨‍🎤 singer|şarkıcı|cantante|Sänger|chanteur
Someone who makes music with their voice|Sahnede sesiyle müzik yapar|Hace música con la voz|Er macht Musik mit seiner Stimme|Il fait de la musique avec sa voix
💃 dancer|dansçı|bailarina|Tänzerin|danseuse
Someone who moves to music, as in ballet|Sahnede müzikle hareket eder|Se mueve al ritmo de la música|Sie bewegt sich zur Musik|Elle bouge au rythme de la musique
👨‍🎨 painter|ressam|pintor|Maler|peintre
An artist who makes pictures with a brush|Fırçayla tablo yapar|Hace cuadros con pinceles|Er schafft Bilder mit dem Pinsel|Il fait des tableaux
👨‍🔧 mechanic|tamirci|mecánico|Mechaniker|mécanicien
Someone who repairs cars|Bozulan arabayı onarır|Arregla coches|Er repariert Autos|Il répare les voitures
👩‍🔬 scientist|bilim insanı|científica|Wissenschaftlerin|scientifique
Someone who does experiments in a lab|Laboratuvarda deney yapar|Hace experimentos en el laboratorio|Sie macht Versuche im Labor|Elle fait des expériences au laboratoire
👩‍🚀 astronaut|astronot|astronauta|Astronautin|astronaute
Someone who travels into space|Uzaya giden kişi|Viaja al espacio|Sie fliegt ins All|Elle voyage dans l'espace
👨‍🚒 firefighter|itfaiyeci|bombero|Feuerwehrmann|pompier
Someone who puts out flames with a hose|Yangını söndürür|Apaga incendios|Er löscht Brände|Il éteint les incendies
👮 police officer|polis|policía|Polizist|policier
Someone in uniform who makes people obey the law|Hırsızları yakalayan görevli|Detiene a los ladrones|Er trägt Uniform und fängt Diebe|Il arrête les voleurs
🕵️ detective|dedektif|detective|Detektiv|détective
Someone who looks for clues to solve a crime|İpuçlarıyla olayı çözer|Busca pistas para resolver un caso|Er sucht Spuren und löst Fälle|Il cherche des indices
🤡 clown|palyaço|payaso|Clown|clown
A funny person at the circus with a red nose|Kırmızı burnuyla güldürür|Hace reír con su nariz roja|Spaßmacher mit roter Nase|Il fait rire avec son nez rouge
🤴 prince|prens|príncipe|Prinz|prince
The son of a king or queen|Kralın oğlu|El hijo del rey|Der Sohn des Königs|Le fils du roi
👸 princess|prenses|princesa|Prinzessin|princesse
The daughter of a king or queen|Kralın kızı|La hija del rey|Die Tochter des Königs|La fille du roi
👑 crown|taç|corona|Krone|couronne
A queen wears it on her head|Kral başına takar|La reina la lleva en la cabeza|Die Königin trägt sie auf dem Kopf|La reine la porte sur la tête
🧙‍♂️ wizard|büyücü|mago|Zauberer|magicien
An old man in stories who casts spells|Masallarda asasıyla sihir yapar|Hace hechizos en los cuentos|Alter Mann mit magischen Kräften|Il jette des sorts dans les contes
🧚‍♀️ fairy|peri|hada|Fee|fée
A tiny magic person with wings|Kanatlı, sihirli masal kızı|Tiene alas y una varita|Sie erfüllt im Märchen drei Wünsche|Elle a des ailes et une baguette
🧜‍♀️ mermaid|deniz kızı|sirena|Meerjungfrau|sirène
Half woman and half fish|Yarısı insan, yarısı balık|Mitad mujer y mitad pez|Halb Mensch, halb Fisch|Moitié femme, moitié poisson
👻 ghost|hayalet|fantasma|Gespenst|fantôme
It haunts old houses and says boo|Beyaz çarşaflı, ürkütücü varlık|Asusta con su sábana blanca|Es spukt um Mitternacht|Il hante les châteaux
🐉 dragon|ejderha|dragón|Drache|dragon
A monster that breathes fire|Ateş püskürten masal yaratığı|Monstruo que echa fuego|Ungeheuer, das Feuer speit|Monstre qui crache du feu
🦄 unicorn|tek boynuzlu at|unicornio|Einhorn|licorne
A magic horse with one horn|Alnında sivri bir çıkıntı olan masal hayvanı|Caballo mágico con un cuerno|Märchenpferd mit einer Spitze auf der Stirn|Cheval magique avec une pointe sur le front
🤖 robot|robot|robot|Roboter|robot
A machine that moves like a person|İnsan gibi hareket eden makine|Máquina que se mueve como una persona|Maschine, die sich wie ein Mensch bewegt|Machine qui bouge comme une personne`;

export const THEMES: Theme[] = [
  { title: "Animals|Hayvanlar|Animales|Tiere|Animaux", game: "jumble", words: ANIMALS },
  {
    title: "Food and drink|Yiyecek ve içecekler|Comida y bebida|Essen und Trinken|À manger et à boire",
    game: "jumble",
    words: FOOD,
  },
  {
    title: "Body and clothes|Vücut ve giysiler|El cuerpo y la ropa|Körper und Kleidung|Corps et vêtements",
    game: "in-and-out",
    words: BODY,
  },
  { title: "At home|Evde|En casa|Zu Hause|À la maison", game: "jumble", words: HOME },
  { title: "At school|Okulda|En la escuela|In der Schule|À l'école", game: "in-and-out", words: SCHOOL },
  {
    title: "Nature and weather|Doğa ve hava durumu|Naturaleza y tiempo|Natur und Wetter|Nature et météo",
    game: "jumble",
    words: NATURE,
  },
  { title: "Out and about|Gezerken|De viaje|Unterwegs|En route", game: "in-and-out", words: TRAVEL },
  {
    title:
      "People and stories|İnsanlar ve masallar|Gente y cuentos|Menschen und Märchen|Les gens et les contes",
    game: "in-and-out",
    words: PEOPLE,
  },
];
