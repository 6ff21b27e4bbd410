// Fits the mazes to the screen. The maze is scaled, but rulers and remarks keep their size in pixels.

const rulerText = 11;
const remarkText = 12;
/** In pixels. A smaller number cannot be read, and is left out. */
const smallestText = 6.5;
/** In pixels. A maze with smaller cells can be enlarged past the screen, and is then scrolled. */
const comfortableCell = 26;
const smallestCell = 8;

const Zoom = {
  allPanes: 0,
  onePane: 1,
  comfortable: 2
};
let zoom = Zoom.allPanes;
/** @type {?number} Until the reader chooses, a screen that is too small for all the panes has one. */
let chosenZoom = null;
/** Pixels to a unit of the paths. */
let scale = 1;
const hiddenTexts = html('style', '');

/** @type {(remark: [string, number, number]) => Element} */
function remark([text, x, y]) {
  const size = remarkText / scale;
  const half = size * (0.29 * text.length + 0.5);
  const left = Math.max(0, Math.min(x - half, book.width - 2 * half));
  // At the foot of a large cell. Beside a small one, under it or else over it.
  const below = y + book.cell / 2;
  const middle = book.cell > 4 * size ? below - 0.7 * size :
      below + size < book.height      ? below + 0.4 * size :
                                        below - book.cell - 0.4 * size;
  return svg('g', {}, [
    svg('rect', {x: left, y: middle - 0.7 * size, width: 2 * half, height: 1.4 * size, rx: 0.7 * size}),
    label(text, 'ground', size, left + half, middle, 1, true)
  ]);
}

/** The room in pixels that a maze needs at its left and its top. */
function margins() {
  const digits = book.rulers ? Math.max(...book.rulers.down.map(([number]) => String(number).length)) : 0;
  const captions = book.floors ? rulerText + 7 : 0;
  return {left: book.rulers ? digits * 7 + 8 : 5, top: (book.rulers ? rulerText + 7 : 5) + captions};
}

function floorCaptions() {
  const floors = book.floors || [];
  const word = book.width * scale / floors.length > 4 * rulerText ? 'Floor ' : '';
  const y = (0.7 * rulerText - margins().top) / scale;
  return floors.map((x, floor) => label(`${word}${floor + 1}`, 'dim', rulerText / scale, x, y, 1, true));
}

/** Numbers every 1, 2, 5, 10, 20 or 50 cells, whichever leaves them apart. */
function rulerLabels() {
  if (!book.rulers) return [];
  /** @type {(ruler: Ruler, length: number, pixels: number) => Ruler} */
  const thinned = (ruler, length, pixels) => {
    const interval =
        [1, 2, 5, 10, 20, 50].find((cells) => cells * length / ruler.length * scale >= pixels) || 100;
    return ruler.filter(([number]) => number % interval === 0);
  };
  const {across, down} = book.rulers;
  const size = rulerText / scale;
  return [
    ...thinned(across, book.width, String(across.length).length * 7 + 8)
        .map(([number, x]) => label(String(number), 'dim', size, x, -0.85 * size, 1, false)),
    ...thinned(down, book.height, rulerText + 5)
        .map(([number, y]) => label(String(number), 'dim', size, -0.45 * size, y, 2, false)),
  ];
}

/**
 * The number of columns that shows so many panes largest in that room, in pixels.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function bestGrid(count, width, height) {
  const {left, top} = margins();
  const grids = Array.from({length: count}, (_, i) => {
    const across = i + 1;
    const isNarrow = width / across < 440;
    const heading = isNarrow ? 34 : 24;
    const fitting = Math.min(
        (width / across - left - 8) / book.width,
        (height / Math.ceil(count / across) - heading - top - 6) / book.height);
    return {
      across,
      isNarrow,
      heading,
      scale: Math.max(fitting, 1e-3) * (across > 1 && width / across < 150 ? 0.7 : 1),
      fitting
    };
  });
  return grids.reduce((best, grid) => grid.scale >= best.scale ? grid : best);
}

function hideSmallTexts() {
  const pixels = scale * (window.visualViewport ? window.visualViewport.scale : 1);
  const sizes = new Set(book.items.filter((item) => item.length === 7).map((item) => Number(item[2])));
  hiddenTexts.textContent = [...sizes]
                                .filter((size) => size * pixels < smallestText)
                                .map((size) => `.marks [font-size="${size}"]{display:none}`)
                                .join('');
}

/** @param {number} focused @param {boolean} needsMoreNotes */
function layOut(focused, needsMoreNotes) {
  zoom = chosenZoom === null ? Zoom.allPanes : chosenZoom;
  layOutAtZoom(focused, needsMoreNotes);
  const isSmallScreen = Math.min(document.body.clientWidth, document.body.clientHeight) < 500;
  if (chosenZoom !== null || panes.length === 1 || !isSmallScreen || book.cell * scale >= smallestCell)
    return;
  zoom = Zoom.onePane;
  layOutAtZoom(focused, needsMoreNotes);
}

/** @param {number} focused @param {boolean} needsMoreNotes */
function layOutAtZoom(focused, needsMoreNotes) {
  const {clientWidth: width, clientHeight: height} = document.body;
  const shown = zoom === Zoom.allPanes ? panes : [panes[focused]];
  // On a large screen, each of two panes has its explanation under it.
  const hasColumns = shown.length === 2 && width >= 700 && height >= 560 && !needsMoreNotes;
  const isBeside = !hasColumns && width >= 480 && width > 1.1 * height;
  const wantsFewNotes = zoom !== Zoom.allPanes && !needsMoreNotes;
  document.body.classList.toggle('beside', isBeside);
  document.body.style.setProperty(
      '--notes', `${wantsFewNotes ? 190 : Math.max(190, Math.min(0.36 * width, 400))}px`);
  const main = /** @type {HTMLElement} */ (byId('panes').parentElement);
  const isLegendBelow = width >= 900 && height >= 640;
  (isLegendBelow ? main : byId('notes')).append(byId('legend'));

  const footer = /** @type {HTMLElement} */ (byId('play').parentElement);
  const between = height - byId('title').offsetHeight - footer.offsetHeight -
      (isLegendBelow ? byId('legend').offsetHeight : 0);
  const notes = isBeside ? 0 :
      wantsFewNotes      ? 60 :
                           Math.min(
                          between *
                              (hasColumns         ? 0.5 :
                                        needsMoreNotes ? 0.38 :
                                                         0.28),
                          340);
  const grid = bestGrid(shown.length, main.clientWidth, between - notes - 1);
  scale = Math.max(grid.fitting, zoom === Zoom.comfortable ? comfortableCell / book.cell : 1e-3);

  const {left, top} = margins();
  const style = byId('panes').style;
  style.gridTemplateColumns = `repeat(${grid.across}, minmax(0, 1fr))`;
  style.maxHeight = isBeside ? '' : `${between - notes}px`;
  style.setProperty('--heading', `${grid.heading}px`);
  byId('panes').classList.toggle('narrow', grid.isNarrow);
  const size = [Math.floor(book.width * scale + left + 6), Math.floor(book.height * scale + top + 6)];
  for (const pane of panes) {
    pane.element.hidden = !shown.includes(pane);
    pane.picture.setAttribute('width', String(size[0]));
    pane.picture.setAttribute('height', String(size[1]));
    pane.picture.setAttribute('viewBox', [-left, -top, ...size].map((pixels) => pixels / scale).join(' '));
    pane.rulers.replaceChildren(...rulerLabels(), ...floorCaptions());
  }
  hideSmallTexts();
  const shrinks = nextZoom() === Zoom.allPanes && zoom !== Zoom.allPanes;
  byId('enlarge').title = shrinks ? 'Shrink' : 'Enlarge';
  byId('enlarge').setAttribute('aria-label', byId('enlarge').title);
  byId('enlarge-icon')
      .setAttribute(
          'd', shrinks ? 'M5 1v4H1M9 1v4h4M5 13V9H1M9 13V9h4' : 'M1 5V1h4M9 1h4v4M1 9v4h4M9 13h4V9');
}

function nextZoom() {
  const hasSmallCells = book.cell * scale < 0.75 * comfortableCell;
  if (zoom === Zoom.allPanes) return panes.length === 1 && hasSmallCells ? Zoom.comfortable : Zoom.onePane;
  return zoom === Zoom.onePane && hasSmallCells ? Zoom.comfortable : Zoom.allPanes;
}
