// One search of a page: its maze, and its sentence, code and queue.

/** The colours and marks of one layer, at any frame. */
class LayerPicture {
  /** @param {Record<number, PictureChanges>} changes */
  constructor(changes) {
    this.changes = changes;
    this.at = -1;
    /** @type {number[]} */
    this.colors = [];
    /** @type {number[][]} For each frame that has been reached, the colours that it replaced. */
    this.replaced = [];
    this.marks = new List(svg('g', {}), shape);
    this.plain = new List(svg('g', {}), shape);
  }

  /** @param {number} wanted */
  seek(wanted) {
    while (this.at !== wanted) {
      const isForward = this.at < wanted;
      const frame = isForward ? ++this.at : this.at--;
      const {cells = /** @type {number[]} */ ([]), marks, plain} = this.changes[frame] || {};
      if (isForward)
        this.replaced[frame] = cells.map((value, i) => i % 2 === 0 ? value : this.colors[cells[i - 1]]);
      const pairs = isForward ? cells : this.replaced[frame];
      for (let i = 0; i < pairs.length; i += 2) this.colors[pairs[i]] = pairs[i + 1];
      this.marks.apply(marks, isForward);
      this.plain.apply(plain, isForward);
    }
  }
}

class Pane {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.at = -1;
    this.pictures = new Map(
        Object.entries(recording.layers).map(([layer,
                                               changes]) => [Number(layer), new LayerPicture(changes)]));
    this.lists = {
      walls: new List(svg('g', {}), shape),
      candidates: new List(svg('g', {}), shape),
      queue: new List(html('div', 'chips'), chip),
      variables: new List(html('div', 'chips'), chip),
    };

    this.cells = book.cells.map((d, cell) => svg('path', {d, 'data-cell': cell}));
    /** @type {number[]} The colours that those have now. */
    this.colors = [];
    this.marks = svg('g', {class: 'marks'});
    this.quizMarks = svg('g', {class: 'marks'});
    this.rulers = svg('g', {class: 'rulers'});
    this.remarks = svg('g', {class: 'remarks'});
    const {picture: href, width, height} = book;
    const backdrop = href ? [svg('image', {href, width, height, preserveAspectRatio: 'none'})] : [];
    this.picture = svg('svg', {role: 'img', 'aria-label': `The maze of ${recording.title}`}, [
      ...backdrop, svg('g', {class: 'cells'}, this.cells), svg('g', {}, book.trim.map(shape)),
      this.lists.walls.parent, this.marks, this.quizMarks, this.rulers, this.remarks
    ]);
    this.status = html('span', 'status');
    this.element = html(
        'div', 'pane', html('div', 'heading', html('b', 'name', recording.title), ' ', this.status),
        this.picture);

    this.sentence = html('p', 'sentence');
    this.code = html(
        'div', 'code',
        ...recording.code.map(
            (line, i) => html('div', recording.differing.includes(i) ? 'differs' : '', line)));
    this.queueHeading = html('h2', '');
    this.queue = html('section', 'queue', this.queueHeading, this.lists.queue.parent);
    this.variables = html('section', 'variables', html('h2', '', 'Variables'), this.lists.variables.parent);
    this.explanation = html(
        'div', 'explanation', book.panes.length > 1 ? html('h2', 'name', recording.title) : '', this.sentence,
        html('div', 'lists', this.code, this.variables, this.queue));
  }

  get frame() { return this.recording.frames[this.at]; }
  get hasEnded() { return this.frame.step === this.recording.last; }

  /** @param {number} wanted */
  seek(wanted) {
    const {frames} = this.recording;
    while (this.at !== Math.min(wanted, frames.length - 1)) {
      const isForward = this.at < wanted;
      const frame = frames[isForward ? ++this.at : this.at--];
      for (const name of /** @type {const} */ (['walls', 'candidates', 'queue', 'variables']))
        this.lists[name].apply(frame[name], isForward);
    }
  }

  /**
   * @param {number|undefined} heldLayer With none, the layer follows the steps.
   * @param {number} stepsASecond 0 while paused.
   * @param {boolean} haveAllEnded
   */
  showPicture(heldLayer, stepsASecond, haveAllEnded) {
    const {stepWord, results, fastestWithRoute = Infinity} = this.recording;
    const ownLayer = this.frame.layer || 0;
    const layer = heldLayer !== undefined && this.pictures.has(heldLayer) ? heldLayer : ownLayer;
    const picture = /** @type {LayerPicture} */ (this.pictures.get(layer));
    picture.seek(this.at);
    picture.colors.forEach((color, cell) => {
      if (this.colors[cell] !== color) this.cells[cell].setAttribute('class', `c${color}`);
      this.colors[cell] = color;
    });
    this.lists.walls.show();
    const marks = (stepsASecond > fastestWithRoute ? picture.plain : picture.marks).show();
    if (this.marks.firstChild !== marks) this.marks.replaceChildren(marks);
    this.remarks.replaceChildren(...(layer === ownLayer && this.frame.remarks || []).map(remark));

    const result = this.hasEnded && results ? words(results[haveAllEnded ? 1 : 0]) : [];
    const facts = [
      layer in book.layers ? book.layers[layer] : '',
      book.panes.length > 1 && !(result.length > 0 && this.element.closest('.narrow')) ?
          `${grouped(this.frame.step)} ${stepWord}` :
          ''
    ];
    const faint = facts.filter(Boolean).join(' · ');
    this.status.replaceChildren(
        ...result, html('span', 'dim', result.length > 0 && faint ? ` · ${faint}` : faint));
  }

  /** @param {boolean} showsQueue */
  showExplanation(showsQueue) {
    const {recording, frame, code} = this;
    this.sentence.replaceChildren(...words(frame.sentence), this.hasEnded ? ` ${recording.warning}` : '');
    [...code.children].forEach((line, i) => line.classList.toggle('lit', (frame.lines || []).includes(i)));
    if (frame.lines && recording.code.length > 16)
      code.scrollTop =
          /** @type {HTMLElement} */ (code.children[frame.lines[0]]).offsetTop - code.clientHeight / 2;
    const name = recording.frontier.replace(/^./, (letter) => letter.toUpperCase());
    this.queueHeading.textContent = `${name} of ${grouped(frame.waiting)}, ${recording.order}`;
    this.queue.hidden = !recording.frontier || !showsQueue;
    this.variables.hidden = this.lists.variables.entries.length === 0;
    this.lists.queue.show();
    this.lists.variables.show();
  }
}

const panes = book.panes.map((recording) => new Pane(recording));
