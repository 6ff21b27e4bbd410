// The data that core/picture/flipbook.cpp records, and the elements that it becomes. The viewer knows nothing
// of how a search works. Its files are joined into one script, in the order book, pane, layout, quiz, player.
'use strict';

/**
 * @typedef {[data: string, color: number, width: number, textSize?: number]} PathItem A width of 0 fills the
 * path. The ground of a text has its size, and is hidden with it.
 * @typedef {[text: string, color: number, size: number, x: number, y: number, align: number, bold: boolean]}
 * TextItem
 * @typedef {[name: string, figures: string, hasChanged: boolean]} ChipItem
 * @typedef {[removed: number[], added: number[]]} Edit Each holds pairs of a place in the list and an item's
 * id.
 * @typedef {(string|[text: string, tone: number])[]} Sentence
 *
 * @typedef {object} Changes What differs from the frame before, in any layer.
 * @property {number} step
 * @property {number} waiting The length of the queue.
 * @property {Sentence} sentence
 * @property {number} [layer] The layer that the step is in, if that is not 0.
 * @property {number[]} [lines] The lines of the code that are lit.
 * @property {[text: string, x: number, y: number][]} [remarks] Each is about the cell with that centre.
 * @typedef {Changes & Partial<Record<'walls'|'queue'|'variables'|'candidates', Edit>>} Frame
 *
 * @typedef {object} PictureChanges What differs in the picture of one layer.
 * @property {number[]} [cells] Pairs of a cell and its new colour.
 * @property {Edit} [marks]
 * @property {Edit} [plain] The same marks with no route, for fast play.
 *
 * @typedef {object} Recording
 * @property {string} title
 * @property {string[]} code
 * @property {number[]} differing The lines that the other pane lacks.
 * @property {string} frontier What the queue is called. Empty if there is none.
 * @property {string} stepWord What follows a number of steps, such as "expanded".
 * @property {string} order
 * @property {string} warning
 * @property {[answer: Sentence, withVerdict: Sentence]} [results]
 * @property {number} last The step at which this pane ends.
 * @property {number} [fastestWithRoute] At more steps a second, the plain marks are shown.
 * @property {Frame[]} frames
 * @property {Record<number, Record<number, PictureChanges>>} layers By layer, and then by frame.
 * @property {QuizData} [quiz]
 *
 * @typedef {object} QuizData
 * @property {string} rule
 * @property {string} reason
 * @property {number[]} answers The cell that follows each frame.
 * @property {Record<number, {to: number, text: string, improves: boolean, explanation: string}>} followUps
 *
 * @typedef {object} QuizCursor
 * @property {string[]} names Of the cells.
 * @property {number[]} moves For each cell, where the cursor goes up, right, down and left.
 * @property {number} start
 *
 * @typedef {[number: number, place: number][]} Ruler
 *
 * @typedef {object} Flipbook
 * @property {string} title
 * @property {number} width Of a maze. All lengths are in the units of the paths.
 * @property {number} height
 * @property {number} cell The width of a cell.
 * @property {string[]} cells The outline of each cell.
 * @property {[light: string, dark: string][]} colors
 * @property {(PathItem|TextItem|ChipItem)[]} items
 * @property {string} [picture] The URL of what lies under the cells of a traced maze.
 * @property {number[]} trim The frame around a maze.
 * @property {{across: Ruler, down: Ruler}} [rulers]
 * @property {number[]} [floors] The x of the middle of each.
 * @property {{text: string, shapes: number[], width: number}[]} legend
 * @property {string} explanation Of the overlay.
 * @property {[step: number, text: string][]} captions
 * @property {Record<number, string>} layers Their names. Empty if the maze has only one.
 * @property {number} [layer] The one that is held at first.
 * @property {number[]} steps The step of each frame.
 * @property {number} last
 * @property {number} focus
 * @property {Recording[]} panes
 * @property {QuizCursor} [cursor] Only a page with a quiz has one.
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(count: number) => string} */
const grouped = (count) => count.toLocaleString('en-US');

/** @type {Flipbook} */
const book = JSON.parse(byId('book').textContent || '');
const lastFrame = book.steps.length - 1;

/** @type {(tag: string, className: string, ...children: (Node|string)[]) => HTMLElement} */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Record<string, string|number>, children?: (Node|string)[]) => Element} */
function svg(tag, attributes, children = []) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/**
 * @type {(text: string, className: string, size: number, x: number, y: number, align: number, bold: boolean)
 *     => Element}
 */
function label(text, className, size, x, y, align, bold) {
  const font = {
    'font-size': size,
    'font-weight': bold ? 600 : 400,
    'text-anchor': ['start', 'middle', 'end'][align]
  };
  return svg('text', {class: className, ...font, x, y: y + size * 0.36}, [text]);
}

/** @type {(id: number) => Element} */
function shape(id) {
  const item = /** @type {PathItem|TextItem} */ (book.items[id]);
  if (item.length === 7) {
    const [text, color, ...placing] = item;
    return label(text, `c${color}`, ...placing);
  }
  const [d, color, width, textSize] = item;
  return svg('path', {
    class: `c${color}`,
    d,
    ...(width > 0 && {'stroke-width': width}),
    ...(textSize && {'font-size': textSize})
  });
}

/** @type {(id: number) => Element} */
function chip(id) {
  const [name, figures, hasChanged] = /** @type {ChipItem} */ (book.items[id]);
  return html('div', '', html('span', hasChanged ? 'improved' : '', name), html('span', 'dim', figures));
}

/** @type {(sentence: Sentence) => (Node|string)[]} */
function words(sentence) {
  const tones = ['', '', 'queued', 'improved', 'right', 'wrong'];
  return sentence.map(
      (part) => typeof part === 'string' ?
          part :
          html('b', tones[part[1]] + (part[0].startsWith('(') ? ' unbroken' : ''), part[0]));
}

/** A list of items that follows the edits at once, and whose elements catch up only when they are shown. */
class List {
  /** @param {Element} parent @param {(id: number) => Element} make */
  constructor(parent, make) {
    this.parent = parent;
    this.make = make;
    /** @type {{id: number, element?: Element}[]} */
    this.entries = [];
    /** @type {Element[]} */
    this.dropped = [];
    this.hasChanged = false;
  }

  /** @param {Edit|undefined} edit @param {boolean} isForward */
  apply(edit, isForward) {
    if (!edit) return;
    const [removed, added] = isForward ? edit : [edit[1], edit[0]];
    for (let i = removed.length - 2; i >= 0; i -= 2) {
      const {element} = this.entries.splice(removed[i], 1)[0];
      if (element) this.dropped.push(element);
    }
    for (let i = 0; i < added.length; i += 2) this.entries.splice(added[i], 0, {id: added[i + 1]});
    this.hasChanged = true;
  }

  /** Gives the element that holds the items. */
  show() {
    for (const element of this.dropped.splice(0)) element.remove();
    /** @type {?Element} */
    let next = null;
    for (let i = this.entries.length - 1; i >= 0 && this.hasChanged; --i) {
      const entry = this.entries[i];
      next = entry.element = entry.element || this.parent.insertBefore(this.make(entry.id), next);
    }
    this.hasChanged = false;
    return this.parent;
  }
}
