/** Scrolls this page as little as shows the element. `scrollIntoView` would also scroll a page that frames this one. */
export function bringIntoSight(element: Element): void {
  for (let box = element.parentElement; box; box = box.parentElement) {
    const edge = box === document.scrollingElement ? 0 : box.getBoundingClientRect().top;
    const { top, bottom } = element.getBoundingClientRect();
    const above = top - edge;
    const below = bottom - edge - box.clientHeight;
    if (above < 0 !== below > 0) box.scrollTop += Math.abs(above) < Math.abs(below) ? above : below;
  }
}
