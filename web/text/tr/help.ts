import type { Text } from "../translation.ts";

export const help: Text["help"] = {
  pages: {
    "in-and-out": {
      rules:
        "Beş hakkın bitmeden kelimeyi bul. *VAR* modundayken kelimede olan harfleri seç. Iskalarsan *YOK* moduna geçersin ve kelimede olmayan bir harf seçene kadar orada kalırsın. Iskaladığın bir harfle güvenle dönebilir ya da yeni bir harfle *risk* alabilirsin: harf kelimede yoksa onu hak harcamadan elemiş olursun.",
      example: "Diyelim ki kelime KAR",
      steps: [
        { letters: "K__", note: "VAR modundasın ve *K* harfini seçiyorsun. Harf açılıyor." },
        { letters: "K__", note: "*E* ıska. Bir hakkın gidiyor ve YOK moduna geçiyorsun." },
        {
          letters: "K__",
          note: "*A* ile risk alıyorsun. Yakalandın: kelimede var. Bir hakkın gidiyor ve YOK modunda kalıyorsun.",
        },
        {
          letters: "K__",
          note: "Güvenli dönüş yolu *E* olurdu. Sen *T* ile risk alıyorsun ve tutuyor: T yok, hakkın gitmiyor, VAR moduna dönüyorsun.",
        },
        { letters: "KAR", note: "Artık *A* güvenli, *R* de oyunu kazandırıyor." },
      ],
      moreTitle: "Tuşlar ne anlatır",
      more: "Onay işareti harfin kelimede olduğunu; çarpı ise olmadığını gösterir. Kesik çizgili tuş bu modda kullanılmıştır ve tekrarı bir hak götürür. Kesinlikle hak götürecek tuşlarda *−1*, güvenli olanlarda *0* yazar.",
    },
    jumble: {
      rules:
        "Karışık harfleri sıraya diz. Dokunduğun taş seçili kutuya gider. Başka bir kutuyu seçmek için o kutuya dokun. İstersen taşları sürükle ya da kelimeyi yaz. Yanlış taş geri seker. Kaybetmek yok, ama hatan ne kadar azsa o kadar iyi.",
      example: "Diyelim ki tepside T U B L U var",
      steps: [
        { letters: "_?_?_", note: "Her *?* bir sesli harf ister: A, E, I, İ, O, Ö, U ya da Ü." },
        { letters: "_?_?T", note: "*T* ilk kutudan geri sekiyor, ama son kutuya uyuyor." },
        { letters: "BULUT", note: "Bir hatayla çözüldü." },
      ],
      more: "Klavyenle yaz ya da “Tahmin et”e dokun. Yazdığın harfler bir kelime oluşturana kadar hata sayılmaz; yanlış kelime bir hatadır. Harflerin işaretlerini ve yerleşmiş harfleri atlayabilirsin. Karıştırmak hata sayılmaz. Sol ve sağ oklar kutu seçer.",
    },
    riddle: {
      rules:
        "Her kelimeyi Harf Diz’deki gibi çöz. Halkalı harfler cevaba gider; cevap, İngilizce bir kelime esprisidir. Kelimeleri istediğin sırayla çözebilirsin. Harfler toplanmadan cevabı anlarsan “Buldum!” düğmesine dokun ve yaz.",
      example: "Diyelim ki soru şu: “In this kitchen, an undercooked steak is…”",
      steps: [
        { letters: "CRANE", circled: [1, 2], note: "Bu kelimeden *R* ve *A* gelir." },
        { letters: "TIGER", circled: [3, 4], note: "Bundan da *E* ve *R* gelir." },
        { letters: "RARE", note: "Harfleri sıraya diz. Cevabı bulunca kazanırsın." },
      ],
      more: "Bir satırın taşlarını görmek için o satıra dokun. Klavyede yukarı ve aşağı oklar satırı değiştirir; her kelimeyi yazarak da çözebilirsin.",
    },
    climb: {
      rules:
        "Sırayla Var Yok ve Harf Diz oynayarak 16 kelimelik bir dağa *beş canla* tırman. Her hata bir can götürür, çözdüğün her kelime bir can kazandırır. YOK modunda üç harf *altın* olur: kelimede olmayan birini seçersen kaybettiğin canı geri alırsın.",
      example: "Diyelim ki kelime KALEM",
      steps: [
        { letters: "KAL__", note: "*R* kelimede yok. Bir canın gider ve YOK moduna geçersin." },
        {
          letters: "KAL__",
          note: "E, İ ve N altın. *N* harfini seçersin. Kelimede yok: canın geri gelir ve VAR moduna dönersin. E bir can daha götürürdü.",
        },
        {
          letters: "KALEM",
          note: "Çözdün. En fazla beş olmak üzere bir can kazanır ve bir basamak çıkarsın.",
        },
      ],
      more: "İstediğin hamlede bırakıp sonra devam edebilirsin. Önce yüksekliğe, sonra kalan cana bakılır. Seri, günün tırmanışını en az bir kelime çözerek bitirdiğin günleri sayar.",
      aboutHints:
        "*İpucu* kelimenin anlamını söyler. Can götürmez, ama bir tırmanışta yalnızca üç tane vardır. *Harf aç* ilk boş yeri doldurur, bir kelimede en fazla iki kez kullanılır ve bir can götürür.",
    },
    spell: {
      rules:
        "Kelimeyi dinle ya da ona bak, sonra *üç denemede* doğru yaz. Yazmaya başlayınca kelime kapanır. Şapka, kesme işareti ve kısa çizgi sayılır. Büyük harf ve diğer noktalama sayılmaz.",
      example: "Diyelim ki kelime YAĞMUR",
      steps: [
        { letters: "YA_MUR", note: "*yamur* yazdın. Bir kutu eksik yeri gösterir." },
        { letters: "YAGMUR", note: "*yagmur* yazdın. Yanlış olan *g* harfinin altı çizilir." },
        { letters: "YAĞMUR", note: "İki hatayla doğru." },
      ],
      more: "Kelimeyi yeniden dinlemek ya da görmek serbesttir, ama bakınca yazdıkların silinir. *àé* tuşunda başka harfler var.",
    },
  },
  hints: "Yardımlar",
  aboutHints:
    "*İpucu* kelimenin anlamını söyler ve bir kez alınır. *Harf aç* ilk boş yeri doldurur ve en fazla iki kez kullanılır. İkisi de hak götürmez, ama sonucuna yazılır.",
  race: "Yarışta",
  aboutRaces:
    "Herkese aynı kelime gelir ve yardım yoktur. Süre bitmeden çözersen 6 puan alırsın; her hata bir puan düşürür, ama en az 1 puan kalır. Turu en az hata yapan kazanır ve fazladan 1 puan alır. Eşitlikte süreye bakılır.",
  credit: "İpuçlarını ve bilmeceleri bir yapay zekâ modeli yazdı.",
  licences: "Lisanslar",
};
