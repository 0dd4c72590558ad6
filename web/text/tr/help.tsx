import type { Text } from "../translation.ts";

export const help: Text["help"] = {
  pages: {
    "in-and-out": () => ({
      rules: (
        <>
          Beş hakkın bitmeden kelimeyi bul. <b>VAR</b> modundayken kelimede olan harfleri seç. Iskalarsan{" "}
          <b>YOK</b> moduna geçersin ve kelimede olmayan bir harf seçene kadar orada kalırsın. Iskaladığın bir
          harfle güvenle dönebilir ya da yeni bir harfle <b>risk</b> alabilirsin: harf kelimede yoksa onu hak
          harcamadan elemiş olursun.
        </>
      ),
      example: "Diyelim ki kelime KAR",
      steps: [
        {
          letters: "K__",
          note: (
            <>
              VAR modundasın ve <b>K</b> harfini seçiyorsun. Harf açılıyor.
            </>
          ),
        },
        {
          letters: "K__",
          note: (
            <>
              <b>E</b> ıska. Bir hakkın gidiyor ve YOK moduna geçiyorsun.
            </>
          ),
        },
        {
          letters: "K__",
          note: (
            <>
              <b>A</b> ile risk alıyorsun. Yakalandın: kelimede var. Bir hakkın gidiyor ve YOK modunda
              kalıyorsun.
            </>
          ),
        },
        {
          letters: "K__",
          note: (
            <>
              Güvenli dönüş yolu <b>E</b> olurdu. Sen <b>T</b> ile risk alıyorsun ve tutuyor: T yok, hakkın
              gitmiyor, VAR moduna dönüyorsun.
            </>
          ),
        },
        {
          letters: "KAR",
          note: (
            <>
              Artık <b>A</b> güvenli, <b>R</b> de oyunu kazandırıyor.
            </>
          ),
        },
      ],
      moreTitle: "Tuşlar ne anlatır",
      more: (
        <>
          Onay işareti harfin kelimede olduğunu; çarpı ise olmadığını gösterir. Kesik çizgili tuş bu modda
          kullanılmıştır ve tekrarı bir hak götürür. Kesinlikle hak götürecek tuşlarda <b>−1</b>, güvenli
          olanlarda <b>0</b> yazar.
        </>
      ),
    }),
    jumble: () => ({
      rules:
        "Karışık harfleri sıraya diz. Dokunduğun taş seçili kutuya gider. Başka bir kutuyu seçmek için o kutuya dokun. İstersen taşları sürükle ya da klavyeyle yaz. Yanlış taş geri seker. Kaybetmek yok, ama hatan ne kadar azsa o kadar iyi.",
      example: "Diyelim ki tepside T U B L U var",
      steps: [
        {
          letters: "_?_?_",
          note: (
            <>
              Her <b>?</b> bir sesli harf ister: A, E, I, İ, O, Ö, U ya da Ü.
            </>
          ),
        },
        {
          letters: "_?_?T",
          note: (
            <>
              <b>T</b> ilk kutudan geri sekiyor, ama son kutuya uyuyor.
            </>
          ),
        },
        { letters: "BULUT", note: "Bir hatayla çözüldü." },
      ],
      more: "“Tahmin et” ile kelimenin tamamını bir kerede yazarsın; yanlış kelime bir hata sayılır. Karıştırmak hata sayılmaz. Klavyede sol ve sağ oklar kutu seçer, = tuşu tahmini başlatır.",
    }),
    riddle: () => ({
      rules:
        "Her kelimeyi Harf Diz’deki gibi çöz. Halkalı harfler cevaba gider; cevap, İngilizce bir kelime esprisidir. Kelimeleri istediğin sırayla çözebilirsin. Harfler toplanmadan cevabı anlarsan “Buldum!” düğmesine dokun ve yaz.",
      example: "Diyelim ki soru şu: “In this kitchen, an undercooked steak is…”",
      steps: [
        {
          letters: "CRANE",
          circled: [1, 2],
          note: (
            <>
              Bu kelimeden <b>R</b> ve <b>A</b> gelir.
            </>
          ),
        },
        {
          letters: "TIGER",
          circled: [3, 4],
          note: (
            <>
              Bundan da <b>E</b> ve <b>R</b> gelir.
            </>
          ),
        },
        { letters: "RARE", note: "Harfleri sıraya diz. Cevabı bulunca kazanırsın." },
      ],
      more: "Bir satırın taşlarını görmek için o satıra dokun. Klavyede yukarı ve aşağı oklar satırı, sol ve sağ oklar kutuyu değiştirir; = tuşu bütün satır için tahmini başlatır.",
    }),
  },
  hints: "Yardımlar",
  aboutHints: () => (
    <>
      <b>İpucu</b> kelimenin anlamını söyler ve bir kez alınır. <b>Harf aç</b> ilk boş yeri doldurur ve en
      fazla iki kez kullanılır. İkisi de hak götürmez, ama sonucuna yazılır.
    </>
  ),
  race: "Yarışta",
  aboutRaces:
    "Herkese aynı kelime gelir ve yardım yoktur. Süre bitmeden çözersen 6 puan alırsın; her hata bir puan düşürür, ama en az 1 puan kalır. Turu en az hata yapan kazanır ve fazladan 1 puan alır. Eşitlikte süreye bakılır.",
  credit: "İpuçlarını ve bilmeceleri bir yapay zekâ modeli yazdı.",
  licences: "Lisanslar",
};
