// Each icon is a path in a box of 24.
export const help = "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4m0 4v.01";
export const menu = "M4 7h16M4 12h16M4 17h16";
export const clue = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
export const reveal = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-1v2";
export const close = "m6 6 12 12M18 6 6 18";
export const check = "m5 13 4.5 4.5L19 7";
export const plus = "M12 5v14M5 12h14";
export const flag = "M6 21V4h12l-3 4.5 3 4.5H6";
export const cloud = "M7 19a4.5 4.5 0 0 1-.6-9 5.7 5.7 0 0 1 11.2 0 4.5 4.5 0 0 1-.6 9z";
export const phone = "M7 3h10v18H7zm5 14v.01";
export const forward = "m10 5 7 7-7 7";
export const dots = "M5 12h.01M12 12h.01M19 12h.01";
export const clock = "M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0";
export const calendar = "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4";
export const chart = "M6 20v-7m6 7V4m6 16V9";
export const share = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
export const sliders = "M4 8h16M4 16h16M9 5v6m6 2v6";
export const back = "m14 5-7 7 7 7";
export const pencil = "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4";
export const erase = "M21 5H9l-6 7 6 7h12zM12 9l5 6M17 9l-5 6";
export const shuffle = "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3";
export const star = "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";
export const people =
  "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-6 9c0-7 12-7 12 0m1-15.5a3.5 3.5 0 0 1 0 6m2 4.5c2 .8 3 2.5 3 5";
export const link =
  "m9 15 6-6m-4-2.5 1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11";
export const list = "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01";
export const pause = "M9 5v14m6-14v14";
export const speaker = "M4 9v6h4l5 4V5L8 9zm13 0a4.5 4.5 0 0 1 0 6";
export const printer = "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z";
export const copy = "M9 9h11v11H9zm-4 6V5h10";
export const expand = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
export const code = "m8 7-5 5 5 5m8-10 5 5-5 5";
