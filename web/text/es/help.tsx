import type { Text } from "../translation.ts";

export const help: Text["help"] = {
  pages: {
    "in-and-out": () => ({
      rules: (
        <>
          Descubre la palabra antes de gastar tus cinco intentos. En modo <b>SÍ</b>, elige letras que sí estén
          en ella. Un fallo te pasa al modo <b>NO</b>, hasta que elijas una que no esté. Ahí puedes ir a lo
          seguro con una letra ya fallada, o <b>apostar</b> por una nueva: si no está, la descartas gratis.
        </>
      ),
      example: "Si la palabra es SOL",
      steps: [
        {
          letters: "S__",
          note: (
            <>
              Estás en modo SÍ y eliges la <b>S</b>. Aparece.
            </>
          ),
        },
        {
          letters: "S__",
          note: (
            <>
              La <b>E</b> es un fallo. Cuesta un intento y pasas al NO.
            </>
          ),
        },
        {
          letters: "S__",
          note: (
            <>
              Apuestas por la <b>O</b> y caes: sí está en la palabra. Cuesta un intento y sigues en el NO.
            </>
          ),
        },
        {
          letters: "S__",
          note: (
            <>
              Con la <b>E</b> irías a lo seguro, pero apuestas por la <b>T</b> y sale bien: no hay T, no
              pierdes nada y vuelves al SÍ.
            </>
          ),
        },
        {
          letters: "SOL",
          note: (
            <>
              Ahora la <b>O</b> es segura, y con la <b>L</b> ganas.
            </>
          ),
        },
      ],
      moreTitle: "Qué dicen las teclas",
      more: (
        <>
          Una marca de acierto indica que la letra está en la palabra, y una cruz, que no está. Una tecla de
          borde discontinuo ya se usó en este modo, y repetirla cuesta un intento. Las que sin duda restan uno
          dicen <b>−1</b>, y las que no tienen riesgo dicen <b>libre</b>. Cada vocal descubre también sus
          formas con tilde o diéresis; la Ñ tiene su propia tecla.
        </>
      ),
    }),
    jumble: () => ({
      rules:
        "Pon en orden las letras revueltas. Toca una ficha para jugarla en la casilla marcada, y toca una casilla para mover la marca. También puedes arrastrar o escribir. Si una ficha no va ahí, rebota. No puedes perder, pero cuantos menos errores, mejor.",
      example: "Si en la bandeja hay N O P A I",
      steps: [
        {
          letters: "_??_?",
          note: (
            <>
              En cada <b>?</b> va una vocal: A, E, I, O, U, con tilde o sin ella.
            </>
          ),
        },
        {
          letters: "_??N?",
          note: (
            <>
              La <b>N</b> rebota en la primera casilla, pero encaja en la cuarta.
            </>
          ),
        },
        { letters: "PIANO", note: "Resuelto, con un error." },
      ],
      more: "Con Adivinar escribes toda la palabra de una vez; si no es esa, cuenta como un error. Mezclar es gratis. Con teclado, las flechas izquierda y derecha mueven la marca, y = sirve para adivinar.",
    }),
    riddle: () => ({
      rules:
        "Ordena cada palabra, como en Revoltijo. Sus letras con círculo pasan a la respuesta, que es un juego de palabras en inglés. Sigue el orden que quieras y, si ves la respuesta antes de reunir sus letras, toca «¡La sé!» y escríbela.",
      example: "Si la pregunta es «In this kitchen, an undercooked steak is…»",
      steps: [
        {
          letters: "CRANE",
          circled: [1, 2],
          note: (
            <>
              Esta palabra da la <b>R</b> y la <b>A</b>.
            </>
          ),
        },
        {
          letters: "TIGER",
          circled: [3, 4],
          note: (
            <>
              Esta da la <b>E</b> y la <b>R</b>.
            </>
          ),
        },
        { letters: "RARE", note: "Ordénalas y ganas: en inglés es «poco cocido» y también «raro»." },
      ],
      more: "Toca una fila para ver sus fichas. Con teclado, las flechas arriba y abajo cambian de fila, izquierda y derecha cambian de casilla, y = sirve para adivinar la fila entera.",
    }),
  },
  hints: "Ayudas",
  aboutHints: () => (
    <>
      <b>Pista</b> te dice, una vez, qué significa la palabra. <b>Revelar</b> llena su primera casilla vacía,
      dos veces como máximo. No cuestan intentos, pero cuentan en tu resultado.
    </>
  ),
  race: "En una carrera",
  aboutRaces:
    "Todo el mundo tiene la misma palabra y no hay ayudas. Si la resuelves a tiempo, ganas 6 puntos, menos uno por cada error, y como mínimo 1. Quien comete menos errores gana la ronda y un punto más. Si hay empate, decide el tiempo.",
  credit: "Las pistas y los acertijos los escribió un modelo de IA.",
  licences: "Licencias",
};
