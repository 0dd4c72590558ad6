/** The code that puts a puzzle on another site, and the page that it frames. */
export const embed = {
  onYourSite: "Put it on your own site",
  aboutDailies: "A daily for your own site. It changes each day by itself.",
  language: "Language of the buttons",
  readers: "The reader's",
  code: "Code for your page",
  copy: "Copy the code",
  preview: "Preview",
  noPreview: "The preview needs the network. The code is ready all the same.",
  openApp: "Open in Pocketword",
  noTab: "If no new tab opened, copy this address",
  nothingHere: "There is no puzzle here",
  nothingHereLine: "Only a daily, a puzzle or a list can be embedded.",
};
