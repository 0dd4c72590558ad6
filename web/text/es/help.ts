import type { Text } from "../translation.ts";

export const help: Text["help"] = {
  pages: {
    "in-and-out": {
      rules:
        "Descubre la palabra antes de gastar tus cinco intentos. En modo *SÍ*, elige letras que sí estén en ella. Un fallo te pasa al modo *NO*, hasta que elijas una que no esté. Ahí puedes ir a lo seguro con una letra ya fallada, o *apostar* por una nueva: si no está, la descartas gratis.",
      example: "Si la palabra es SOL",
      steps: [
        { letters: "S__", note: "Estás en modo SÍ y eliges la *S*. Aparece." },
        { letters: "S__", note: "La *E* es un fallo. Cuesta un intento y pasas al NO." },
        {
          letters: "S__",
          note: "Apuestas por la *O* y caes: sí está en la palabra. Cuesta un intento y sigues en el NO.",
        },
        {
          letters: "S__",
          note: "Con la *E* irías a lo seguro, pero apuestas por la *T* y sale bien: no hay T, no pierdes nada y vuelves al SÍ.",
        },
        { letters: "SOL", note: "Ahora la *O* es segura, y con la *L* ganas." },
      ],
      moreTitle: "Qué dicen las teclas",
      more: "Una marca de acierto indica que la letra está en la palabra, y una cruz, que no está. Una tecla de borde discontinuo ya se usó en este modo, y repetirla cuesta un intento. Las que sin duda restan uno dicen *−1*, y las que no tienen riesgo dicen *libre*. Cada vocal descubre también sus formas con tilde o diéresis; la Ñ tiene su propia tecla.",
    },
    jumble: {
      rules:
        "Pon en orden las letras revueltas. Toca una ficha para jugarla en la casilla marcada, y toca una casilla para mover la marca. También puedes arrastrar una ficha o escribir la palabra. Si una ficha no va ahí, rebota. No puedes perder, pero cuantos menos errores, mejor.",
      example: "Si en la bandeja hay N O P A I",
      steps: [
        { letters: "_??_?", note: "En cada *?* va una vocal: A, E, I, O, U, con tilde o sin ella." },
        { letters: "_??N?", note: "La *N* rebota en la primera casilla, pero encaja en la cuarta." },
        { letters: "PIANO", note: "Resuelto, con un error." },
      ],
      more: "Escribe con tu teclado, o toca Adivinar. Las letras escritas no cuestan nada hasta que forman una palabra; si no es esa, cuenta como un error. Puedes omitir las tildes y las letras ya colocadas. Mezclar es gratis. Las flechas izquierda y derecha mueven la marca.",
    },
    riddle: {
      rules:
        "Ordena cada palabra, como en Revoltijo. Sus letras con círculo pasan a la respuesta, que es un juego de palabras en inglés. Sigue el orden que quieras y, si ves la respuesta antes de reunir sus letras, toca «¡La sé!» y escríbela.",
      example: "Si la pregunta es «In this kitchen, an undercooked steak is…»",
      steps: [
        { letters: "CRANE", circled: [1, 2], note: "Esta palabra da la *R* y la *A*." },
        { letters: "TIGER", circled: [3, 4], note: "Esta da la *E* y la *R*." },
        { letters: "RARE", note: "Ordénalas y ganas: en inglés es «poco cocido» y también «raro»." },
      ],
      more: "Toca una fila para ver sus fichas. Con teclado, las flechas arriba y abajo cambian de fila, y puedes escribir cada palabra.",
    },
    climb: {
      rules:
        "Sube una montaña de 16 palabras, alternando Sí y No y Revoltijo, con *cinco vidas*. Cada error cuesta una vida, y cada palabra resuelta te devuelve una. En modo NO hay tres letras *doradas*: elige una que no esté en la palabra y recuperas la vida que te costó el fallo.",
      example: "Si la palabra es CLAVO",
      steps: [
        { letters: "CL___", note: "La *E* no está. Pierdes una vida y pasas al NO." },
        {
          letters: "CL___",
          note: "A, O y S son doradas. Eliges la *S*. No está, así que recuperas la vida y vuelves al SÍ. La A o la O te habrían costado otra.",
        },
        { letters: "CLAVO", note: "Resuelta. Ganas una vida, hasta un máximo de cinco, y subes un peldaño." },
      ],
      more: "Puedes dejarlo en cualquier jugada y seguir después. Cuenta la altura, y luego las vidas que quedan. La racha cuenta los días en que terminas la escalada diaria con al menos una palabra resuelta.",
      aboutHints:
        "*Pista* te dice qué significa la palabra. No cuesta vidas, pero solo hay tres por escalada. *Revelar* llena la primera casilla vacía, dos veces por palabra como máximo, y cuesta una vida.",
    },
    spell: {
      rules:
        "Escucha la palabra, o mírala, y escríbela bien en *tres intentos*. Se tapa en cuanto escribes. Las tildes, los apóstrofos y los guiones cuentan. Las mayúsculas y los demás signos, no.",
      example: "Si la palabra es HUEVO",
      steps: [
        { letters: "_UEVO", note: "Escribes *uevo*. Un recuadro indica dónde falta algo." },
        { letters: "HUEBO", note: "Escribes *huebo*. Se subraya la *b*, que está mal." },
        { letters: "HUEVO", note: "Correcto, con dos errores." },
      ],
      more: "Volver a escuchar o a ver la palabra es gratis, pero al verla se borra lo que llevas escrito. La tecla *àé* tiene más letras.",
    },
  },
  hints: "Ayudas",
  aboutHints:
    "*Pista* te dice, una vez, qué significa la palabra. *Revelar* llena su primera casilla vacía, dos veces como máximo. No cuestan intentos, pero cuentan en tu resultado.",
  race: "En una carrera",
  aboutRaces:
    "Todo el mundo tiene la misma palabra y no hay ayudas. Si la resuelves a tiempo, ganas 6 puntos, menos uno por cada error, y como mínimo 1. Quien comete menos errores gana la ronda y un punto más. Si hay empate, decide el tiempo.",
  credit: "Las pistas y los acertijos los escribió un modelo de IA.",
  licences: "Licencias",
};
