// Asks which cell is expanded next, and keeps the score as core/replay/quiz.cpp does.

/** In milliseconds. A second click on the same cell within this is part of a double click. */
const doubleClickTime = 1000;

class Quiz {
  /** @param {QuizData} data @param {QuizCursor} cells @param {Pane} pane @param {number} firstFrame */
  constructor(data, cells, pane, firstFrame) {
    this.data = data;
    this.cells = cells;
    this.pane = pane;
    this.frame = Math.min(firstFrame, data.answers.length);
    this.furthest = this.frame;
    /** How many questions of the furthest frame have had an answer. */
    this.answered = 0;
    this.isAtFollowUp = false;
    /** @type {?{text: string, given?: number}} Why the last answer was wrong. */
    this.correction = null;
    this.asked = 0;
    this.right = 0;
    this.skipped = 0;
    this.cursor = cells.start;
    this.lastClick = {cell: -1, time: 0};
  }

  get isOver() { return this.frame === this.data.answers.length; }
  get followUp() { return this.isAtFollowUp ? this.data.followUps[this.frame] : null; }

  /**
   * The frames that this passes over earn nothing from then on.
   * @param {number} shown
   */
  see(shown) {
    const frame = Math.min(shown, this.data.answers.length);
    if (frame === this.frame) return;
    if (frame > this.furthest) {
      const questions = this.isAtFollowUp && this.frame === this.furthest ? 2 : 1;
      this.skipped += frame - this.furthest - (this.answered >= questions ? 1 : 0);
      this.furthest = frame;
      this.answered = 0;
    }
    this.frame = frame;
    this.isAtFollowUp = false;
    this.correction = null;
  }

  /** @param {number} question @param {boolean} isRight */
  count(question, isRight) {
    if (this.frame < this.furthest || this.answered >= question) return;
    this.answered = question;
    ++this.asked;
    if (isRight) ++this.right;
  }

  /**
   * Like the next two, it returns whether the next frame is due.
   * @param {number} cell
   * @param {number} time
   */
  click(cell, time) {
    const isRepeat = cell === this.lastClick.cell && time - this.lastClick.time < doubleClickTime;
    if (!isRepeat) this.lastClick = {cell, time};
    return !isRepeat && this.answer(cell);
  }

  /** @param {number} cell */
  answer(cell) {
    if (this.isOver || this.isAtFollowUp) return false;
    const {answers, reason, followUps} = this.data;
    const {names} = this.cells;
    const next = answers[this.frame];
    this.cursor = cell;
    this.count(1, cell === next);
    this.correction = null;
    if (cell === next) {
      this.isAtFollowUp = this.frame in followUps;
      return !this.isAtFollowUp;
    }
    const {recording, lists, frame} = this.pane;
    const place = lists.queue.entries.findIndex(({id}) => book.items[id][0].startsWith(names[cell]));
    const absent = frame.waiting > lists.queue.entries.length ? 'not near the front of' : 'not in';
    const where =
        `${names[cell]} is ${place < 0 ? absent : `number ${place + 1} in`} the ${recording.frontier}.`;
    const first = book.items[lists.queue.entries[0].id][0];
    this.correction = {
      text: `${where} ${first} comes first, since it ${reason}. Choose it to go on.`,
      given: cell
    };
    return false;
  }

  /** @param {boolean} improves */
  answerFollowUp(improves) {
    if (!this.followUp) return false;
    const isRight = improves === this.followUp.improves;
    this.count(2, isRight);
    this.correction = isRight ? null : {text: this.followUp.explanation};
    return isRight;
  }

  /** @param {number} way From 0 for up, clockwise. */
  moveCursor(way) {
    this.cursor = this.cells.moves[4 * this.cursor + way];
    this.pane.cells[this.cursor].scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  show() {
    const {data, followUp, correction} = this;
    const note = this.frame < this.furthest ? ' This step has been seen, so it earns nothing.' : '';
    // Text that is set again would be read out again.
    /** @type {(id: string, text: string) => void} */
    const say = (id, text) => {
      if (byId(id).textContent !== text) byId(id).textContent = text;
    };
    say('correction', correction ? correction.text : '');
    say('question',
        this.isOver    ? 'That was the last step.' :
            followUp   ? followUp.text :
            correction ? '' :
                         data.rule + note);
    say('cursor', `The cursor is on ${this.cells.names[this.cursor]}.`);
    const skipped = this.skipped > 0 ?
        `, and ${grouped(this.skipped)} ${this.skipped === 1 ? 'step' : 'steps'} skipped or peeked at` :
        '';
    say('score', `Score: ${this.right} of ${this.asked}${skipped}`);
    byId('yes-or-no').hidden = !followUp;
    byId('quiz-keys').hidden = this.isOver || Boolean(followUp);

    /** @type {(cell: number, className: string) => Element} */
    const ring = (cell, className) => svg('g', {class: `rings ${className}`}, [
      svg('path', {d: book.cells[cell], class: 'ground', 'stroke-width': 7}),
      svg('path', {d: book.cells[cell], 'stroke-width': 4})
    ]);
    const rings = [ring(this.cursor, 'cursor')];
    if (followUp) rings.push(ring(data.answers[this.frame], 'right'), ring(followUp.to, 'improved'));
    if (correction && correction.given !== undefined)
      rings.push(ring(data.answers[this.frame], 'right'), ring(correction.given, 'wrong'));
    this.pane.quizMarks.replaceChildren(this.pane.lists.candidates.show(), ...rings);
  }
}
