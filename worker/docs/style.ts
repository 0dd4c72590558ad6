/** The colours are those of web/ui/styles/tokens.css, which the Worker may not import. A test compares them. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f8f2e6, #13151d);
  --card: light-dark(#fffdf8, #1e2230);
  --well: light-dark(#ebe1cc, #262b3b);
  --ink: light-dark(#1f2540, #f3eee3);
  --soft: light-dark(#595a6b, #b2b6c6);
  --accent: #f7b733;
  --on-accent: #1f2540;
  --pocket: light-dark(#27477d, #1d3055);
  --on-pocket: #fffaf0;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header, main { padding: 1.5rem max(1rem, 50% - 24rem); }
main { padding-top: 0; }
header { background: var(--pocket); color: var(--on-pocket); outline: 2px dashed var(--accent); outline-offset: -8px; padding-inline: max(1.5rem, 50% - 24rem); }
nav { display: flex; flex-wrap: wrap; gap: 0 1rem; }
nav a { padding-block: 0.4rem; }
h1, h2, h3 { font-family: ui-serif, Georgia, serif; line-height: 1.2; }
h1 { margin: 0.25rem 0; font-size: 2rem; }
h2 { margin: 2rem 0 0.75rem; scroll-margin: 1rem; }
h3 { margin: 0 0 0.5rem; font-size: 1.25rem; }
h4 { margin: 1.25rem 0 0.25rem; color: var(--soft); font-size: 0.8rem; letter-spacing: 0.06em; text-transform: uppercase; }
a { color: inherit; text-underline-offset: 0.2em; }
p { margin: 0.75rem 0; }
code { font: 0.875em ui-monospace, Menlo, Consolas, monospace; }
:is(p, dd) > code { padding: 0.1em 0.3em; border-radius: 5px; background: var(--well); }
pre { margin: 0.25rem 0; padding: 0.75rem; border-radius: 12px; background: var(--well); white-space: pre-wrap; line-height: 1.4; }
#quick-start pre { background: var(--pocket); color: var(--on-pocket); }
article { margin: 1rem 0; padding: 1rem; border: 1px solid var(--well); border-radius: 20px; background: var(--card); scroll-margin: 1rem; }
article:target { outline: 2px solid var(--accent); }
ul { padding: 0; list-style: none; }
li a { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1rem; padding: 0.5rem 0; border-bottom: 1px solid var(--well); text-decoration: none; }
li a:hover span { text-decoration: underline; }
.route b { display: inline-block; min-width: 4.6em; padding: 0.15em 0.4em; border-radius: 6px; background: var(--accent); color: var(--on-accent); text-align: center; }
figure { margin: 0.75rem 0; }
figcaption, small, li span, dd p, summary { color: var(--soft); font-size: 0.875rem; }
summary { padding: 0.2rem 0; cursor: pointer; }
dl, dd, dd p { margin: 0; }
dt, dt code { font-weight: 700; }
dt small { font-weight: 400; }
dd { margin-bottom: 0.5rem; }
dd dl { margin-top: 0.25rem; padding-left: 0.75rem; border-left: 2px solid var(--well); }
.replies { display: grid; grid-template-columns: 3rem minmax(0, 1fr); }
@media (min-width: 40rem) {
  article > dl:not(.replies) { display: grid; grid-template-columns: 13rem minmax(0, 1fr); }
}
`;
