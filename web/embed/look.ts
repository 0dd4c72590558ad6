// Takes the language and the theme from the address, or else from the reader's browser.
import { LANGUAGES } from "../../shared/words/alphabets.ts";

const query = new URLSearchParams(location.search);
const wanted = [query.get("lang") ?? "", ...navigator.languages].map((tag) =>
  tag.split("-")[0]?.toLowerCase(),
);
const theme = query.get("theme");

document.documentElement.lang = wanted.find((code) => LANGUAGES.some((each) => each === code)) ?? "en";
document.documentElement.dataset.theme = theme === "light" || theme === "dark" ? theme : "system";
