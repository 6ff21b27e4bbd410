// The step on show, the controls that change it, and the address that follows it.

const timeline = /** @type {HTMLInputElement} */ (byId('timeline'));
const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
const layerChoice = /** @type {HTMLSelectElement} */ (byId('layer'));
const paneChoice = /** @type {HTMLSelectElement} */ (byId('pane'));
const captions = new Map(book.captions);

let frame = 0;
let focused = book.focus;
/** @type {?{time: number, frame: number}} Where and when playing began. */
let playing = null;
/** @type {?Quiz} */
let quiz = null;
let addressTimer = 0;

/** @param {number} wanted */
function show(wanted) {
  frame = Math.max(0, Math.min(wanted, lastFrame));
  const step = book.steps[frame];
  if (quiz) quiz.see(frame);
  const heldLayer = layerChoice.value && !quiz ? Number(layerChoice.value) : undefined;
  panes.forEach((pane, number) => {
    pane.seek(frame);
    pane.showPicture(heldLayer, playing ? Number(speed.value) : 0, step === book.last);
    pane.explanation.hidden =
        number !== focused && (panes.length !== 2 || Boolean(quiz) || zoom !== Zoom.allPanes);
    pane.sentence.setAttribute('aria-live', number === focused && !playing ? 'polite' : 'off');
    if (!pane.explanation.hidden) pane.showExplanation(!quiz || Boolean(quiz.correction));
  });
  byId('lesson-caption').textContent = captions.get(step) || '';
  byId('lesson-caption').hidden = !captions.has(step);
  // The result can be opened at any step. At the end it opens by itself, and comes first.
  const isAtEnd = frame === lastFrame;
  if (byId('result').classList.contains('reached') !== isAtEnd)
    byId('result').toggleAttribute('open', isAtEnd);
  byId('result').classList.toggle('reached', isAtEnd);
  byId('count').replaceChildren(
      html('span', 'word', 'step '), html('b', '', grouped(step)), ` of ${grouped(book.last)}`);
  byId('play').setAttribute('aria-pressed', String(Boolean(playing)));
  byId('play-icon').setAttribute('d', playing ? 'M2 1h4v12H2zM8 1h4v12H8z' : 'M2 0v14l12-7z');
  timeline.value = String(frame);
  timeline.setAttribute('aria-valuetext', byId('count').textContent || '');
  if (quiz) quiz.show();
  // Browsers refuse an address that changes many times a second.
  addressTimer = addressTimer || window.setTimeout(writeAddress, 400);
}

function writeAddress() {
  window.clearTimeout(addressTimer);
  addressTimer = 0;
  const address = new URL(location.href);
  address.hash = `step=${book.steps[frame]}${panes.length > 1 ? `&pane=${focused + 1}` : ''}`;
  history.replaceState(null, '', address.href);
}

/** The pane and the frame that the address names. */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const pane = Number(fields.get('pane')) - 1;
  const step = Number(fields.get('step')) || 0;
  return {
    pane: panes[pane] ? pane : focused,
    frame: Math.max(book.steps.filter((one) => one <= step).length - 1, 0)
  };
}

function followAddress() {
  const address = readAddress();
  if (!quiz) focusOn(address.pane);
  goTo(address.frame);
}

/** @param {number} wanted */
function goTo(wanted) {
  playing = null;
  show(wanted);
}

function playOrPause() {
  if (playing) return goTo(frame);
  const began = playing = {time: performance.now(), frame: frame === lastFrame ? 0 : frame};
  // Play waits on a caption, for as long as a clip does.
  const arriveAt = (/** @type {number} */ wanted) => {
    show(wanted);
    const caption = captions.get(book.steps[frame]);
    if (caption) Object.assign(began, {frame, time: performance.now() + 1000 + 60 * caption.length});
  };
  const advance = () => {
    if (playing !== began) return;
    const due = began.frame + Math.floor((performance.now() - began.time) / 1000 * Number(speed.value));
    const captioned =
        book.steps.slice(frame + 1, Math.max(due + 1, 0)).findIndex((step) => captions.has(step));
    const next = captioned < 0 ? due : frame + 1 + captioned;
    if (next >= lastFrame) return goTo(lastFrame);
    if (next > frame) arriveAt(next);
    requestAnimationFrame(advance);
  };
  began.frame === 0 ? arriveAt(0) : show(began.frame);
  advance();
}

function refresh() {
  layOut(focused, Boolean(quiz));
  byId('pane-choice').hidden = quiz ? book.panes.filter((pane) => pane.quiz).length === 1 :
                                      panes.length === 1 || zoom === Zoom.allPanes;
  show(frame);
}

/** @param {number} number */
function focusOn(number) {
  focused = paneChoice.selectedIndex = number;
  panes.forEach(({element}, i) => {
    const isAButton = panes.length > 1 && !quiz;
    const isQuizzed = Boolean(quiz) && i === number;
    paneChoice.options[i].disabled = Boolean(quiz) && !book.panes[i].quiz;
    element.tabIndex = isAButton || isQuizzed ? 0 : -1;
    element.setAttribute('role', isAButton ? 'button' : isQuizzed ? 'application' : 'group');
    isAButton ? element.setAttribute('aria-pressed', String(i === number)) :
                element.removeAttribute('aria-pressed');
  });
  const {frames} = panes[number].recording;
  const tallest = Math.max(1, ...frames.map((one) => one.waiting));
  const heights = frames.map((one, i) => `L${i} ${95 - 95 * one.waiting / tallest}`).join('');
  byId('plot').setAttribute('d', `M0 100${heights}V95H${lastFrame}V100Z`);
  refresh();
}

/**
 * Starts a quiz on a pane, or on the page's own choice if that pane has none. With null it ends the quiz.
 * @param {?number} wanted
 */
function switchQuiz(wanted, firstFrame = 0) {
  const number = wanted === null || !book.cursor ? focused : book.panes[wanted].quiz ? wanted : book.focus;
  const questions = book.panes[number].quiz;
  quiz = wanted !== null && questions && book.cursor ?
      new Quiz(questions, book.cursor, panes[number], firstFrame) :
      null;
  for (const pane of panes) pane.quizMarks.replaceChildren();
  byId('quiz').hidden = !book.cursor;
  for (const id of ['correction', 'question', 'score', 'restart', 'yes-or-no', 'quiz-keys'])
    byId(id).hidden = !quiz;
  byId('quiz-switch').textContent = quiz ? 'Leave the Quiz' : 'Take the Quiz';
  byId('layer-choice').hidden = Boolean(quiz) || layerChoice.options.length === 1;
  if (quiz) goTo(firstFrame);
  focusOn(number);
}

/** @param {boolean} isSettled Whether the step has no more questions. */
function afterAnswer(isSettled) {
  goTo(isSettled ? frame + 1 : frame);
  byId('notes').scrollTop = 0;
  panes[focused].element.focus({preventScroll: true});
}

/** @type {Record<string, () => void>} */
const buttons = {
  'first': () => goTo(0),
  'back': () => goTo(frame - 1),
  'play': playOrPause,
  'forward': () => goTo(frame + 1),
  'last': () => goTo(lastFrame),
  'enlarge': () => {
    chosenZoom = nextZoom();
    refresh();
  },
  'yes': () => quiz && afterAnswer(quiz.answerFollowUp(true)),
  'no': () => quiz && afterAnswer(quiz.answerFollowUp(false)),
  'restart': () => {
    switchQuiz(focused);
    afterAnswer(false);
  },
  'quiz-switch': () => quiz ? switchQuiz(null) : buttons.restart(),
};
/** @type {Record<string, string>} */
const keys = {
  Home: 'first',
  ArrowLeft: 'back',
  PageUp: 'back',
  ' ': 'play',
  ArrowRight: 'forward',
  PageDown: 'forward',
  End: 'last'
};

/**
 * Returns whether the key was for the quiz.
 * @param {Quiz} asking
 * @param {KeyboardEvent} event
 */
function takeQuizKey(asking, event) {
  const way = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'].indexOf(event.key);
  const reply = ['n', 'y'].indexOf(event.key.toLowerCase());
  if (event.target === timeline || (way < 0 && reply < 0 && event.key !== 'Enter' && event.key !== ' '))
    return false;
  document.body.classList.add('uses-keys');
  if (way >= 0) asking.moveCursor(way);
  afterAnswer(
      way < 0 && !event.repeat &&
      (reply >= 0 ? asking.answerFollowUp(reply === 1) : asking.answer(asking.cursor)));
  return true;
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const presses = event.key === ' ' || event.key === 'Enter';
  if (event.ctrlKey || event.altKey || event.metaKey || target.matches('select') ||
      (presses && target.matches('button, summary')))
    return;
  if (presses && target.matches('[role=button]')) {
    target.click();
  } else if (!quiz || !takeQuizKey(quiz, event)) {
    if (!(event.key in keys)) return;
    buttons[keys[event.key]]();
    if (!event.repeat) writeAddress();
  }
  event.preventDefault();
}

function fillPage() {
  /** @type {(theme: number) => string} */
  const rules = (theme) => book.colors.map((color, id) => `.c${id}{color:${color[theme]}}`).join('');
  document.head.append(
      html('style', '', `${rules(0)}@media (prefers-color-scheme:dark){${rules(1)}}`), hiddenTexts);
  document.title = byId('title').textContent = book.title;
  byId('overlay-explanation').textContent = book.explanation;
  for (const {element, explanation, recording: {title, results}} of panes) {
    byId('panes').append(element);
    paneChoice.add(new Option(title));
    byId('explanations').append(explanation);
    if (results) byId('results').append(html('p', '', `${title}: `, ...words(results[1])));
  }
  byId('result').hidden = !byId('results').firstChild;
  for (const {text, shapes, width} of book.legend)
    byId('legend').append(html(
        'span', '',
        svg('svg', {viewBox: `-16 -40 ${width + 40} 80`, 'aria-hidden': 'true'}, shapes.map(shape)), text));
  for (const [layer, name] of Object.entries(book.layers))
    layerChoice.add(new Option(name, layer, false, Number(layer) === book.layer));
  /** @type {Element} */ (byId('plot').parentNode)
      .setAttribute('viewBox', `0 0 ${Math.max(lastFrame, 1)} 100`);

  document.body.style.setProperty('--count', `calc(${2 * grouped(book.last).length + 3.2}ch + var(--word))`);
  timeline.max = String(lastFrame);
  speed.value = ([...speed.options].find(({value}) => Number(value) >= Math.max(lastFrame / 30, 2)) || {
                  value: '1000'
                }).value;
}

function start() {
  fillPage();
  for (const [id, action] of Object.entries(buttons)) {
    byId(id).onclick = (event) => {
      // The second half of a double click could land on a button that the first has just brought there.
      if (event.detail < 2 || !byId('quiz').contains(byId(id))) action();
      writeAddress();
    };
  }
  panes.forEach(({element}, number) => element.onclick = (event) => {
    const {cell} = /** @type {SVGElement} */ (event.target).dataset;
    if (!quiz) focusOn(number);
    if (quiz && cell && number === focused) afterAnswer(quiz.click(Number(cell), event.timeStamp));
    writeAddress();
  });
  timeline.oninput = () => goTo(Number(timeline.value));
  paneChoice.onchange = () => (quiz ? switchQuiz : focusOn)(paneChoice.selectedIndex);
  layerChoice.onchange = () => show(frame);
  speed.onchange = () => {
    if (!playing) return;
    playing = null;
    playOrPause();
  };
  document.onkeydown = takeKey;
  window.onhashchange = followAddress;
  window.onresize = refresh;
  if (window.visualViewport) window.visualViewport.onresize = hideSmallTexts;
  const address = readAddress();
  switchQuiz(address.pane, address.frame);
  followAddress();
}

start();
