import { figure } from "../format.ts";
import type { Text } from "../translation.ts";

export const classes: Text["classes"] = {
  whoIsPlaying: "Kim oynuyor?",
  someoneElse: "Başka biri",
  start: "Başla",
  nameTaken: "Bu ad yukarıda zaten var. Devam etmek için ona dokun. Başka biriysen adına bir harf ekle.",
  full: (max) => `Bu sınıf dolu: ${figure(max)} öğrencisi var. Öğretmenine söyle.`,
  whoSees: () => (
    <>
      Adını ve her kelimedeki sonucunu yalnız öğretmenin görür. Soyadını yazman gerekmez.{" "}
      <a href="/privacy">Gizlilik</a>
    </>
  ),
};
