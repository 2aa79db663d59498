// The pad's face. It sends strokes and shows replies; pad_replies.py does the reading and saving.
const INVITATION = "Draw one digit, with a mouse, a pen or a finger.";
const THINKING = "Thinking …";
const SILENCE =
  "Python has not answered yet. It may be busy with another cell, or in an endless loop. " +
  "If this lasts, choose Kernel → Restart Kernel, and run the first cell and this cell again.";
const ASLEEP = "This pad has lost its Python. To wake it, run the first cell and this cell again.";
const THINKING_AFTER = 250; // Milliseconds. A quicker answer shows with no flicker.
const SILENT_AFTER = 10000;

async function render({ model, el }) {
  const wireId = model.get("wire_id");
  const wire = await model.widget_manager.get_model(wireId);
  const settings = model.get("settings");
  const { side, labels, hasModel, each, collects, samples } = settings;
  const forDigits = (settings.collection ?? null) === null; // In the browser edition, None arrives as undefined.
  const view = Math.random(); // One pad can be on screen twice.
  let turn = 0; // Counts changes to the drawing. Only replies about the latest one are shown.
  let reads = null; // The turn that Python is reading. Later ones wait, and only the last is sent.
  let timers = [];
  let opened = null; // The saved drawing that is on the page, to be relabeled or removed.
  let samplesShown = 0;

  const page = new Page(side, forDigits ? 12 : 8, changed);
  const collection = new Collection(settings, open);
  const reading = box(hasModel ? "reading" : "reading prompt");
  const receipt = box("receipt row");
  reading.role = receipt.role = "status";
  const undo = button("Undo", () => page.show(page.strokes.slice(0, -1)));
  const clear = button("Clear", () => page.show([]));
  const sample = hasModel && samples.length ? button("Try a sample", showSample) : "";
  const next = button("Save", () => save(collection.rarest().label), { className: "next" });
  const choices = labels.map((label) => {
    const ariaLabel = forDigits ? `That was a ${label}` : `Save as ${label}`;
    return button(label, () => save(label), { ariaLabel });
  });
  const question = forDigits ? "Wrong? Teach it. That was a …" : "Add it to your collection as …";
  const teaching = box("", hasModel ? question : "Or save it as …", box("row", ...choices));
  const left = box("", page.canvas, box("keys", KEYS), box("tools row", sample, clear, undo));
  const right = box("results", reading, hasModel ? "" : box("", next), teaching, receipt);
  teaching.hidden = !forDigits && !collects;
  const hideAdvice = make("style", {}, `.dojo-no-pad-${wireId} { display: none }`);
  el.append(box("dojo-pad", left, right, collects ? collection.node : "", hideAdvice));

  function display({ answer, words, failed, pixels, nearest = [] }) {
    const images = nearest.map(({ pixels, caption, name }) =>
      figure(pixels, caption, name ? button("Forget", () => send({ forget: name })) : ""),
    );
    reading.classList.remove("waiting", "thinking");
    keepFocus(reading);
    reading.replaceChildren(
      box("answer", answer ?? ""),
      box(failed ? "words error" : "words", words),
      box(
        "images",
        pixels ? box("", "The model saw", figure(pixels, "28 × 28")) : "",
        images.length ? box("", "Nearest examples", box("row", ...images)) : "",
      ),
    );
  }

  function invite() {
    display({ words: forDigits ? INVITATION : `Draw one of these: ${labels.join(", ")}.` });
  }

  function prompt() {
    const { label, count } = collection.rarest();
    next.textContent = `Save as ${label}`;
    next.hidden = opened !== null;
    const done = `✓ You have ${each} of each. Go on with the lesson, or draw another: ${label}.`;
    if (opened) display({ answer: opened.label, words: "This is a saved drawing." });
    else if (count >= each) display({ answer: "Done", words: done });
    else display({ answer: `Draw: ${label}`, words: `Drawing ${count + 1} of ${each}.` });
  }

  function send(request) {
    if (wire.comm_live === false) return display({ words: ASLEEP });
    wire.send({ view, turn, ...request });
    if (!hasModel) timers.push(setTimeout(giveUp, SILENT_AFTER));
  }

  function save(label) {
    send({ label: labels.indexOf(label), strokes: page.strokes });
    if (!forDigits) allowSaving(false); // A double click must not give it the next label.
  }

  function allowSaving(allowed) {
    for (const node of [next, ...choices]) node.ariaDisabled = String(!allowed);
  }

  function showSample() {
    const { label, strokes } = samples[samplesShown++ % samples.length];
    page.show(strokes);
    receipt.replaceChildren(`This sample shows: ${label}.`);
  }

  function open(drawing) {
    page.show(drawing.strokes);
    opened = drawing;
    const remove = button("Remove", () => send({ forget: drawing.name }));
    receipt.replaceChildren(`Its label is ${drawing.label}. Choose another above, or`, remove);
    if (!hasModel) prompt();
    page.canvas.scrollIntoView({ block: "nearest" });
    keepFocus(collection.node);
  }

  function bringBack({ label, strokes }) {
    page.show(strokes);
    if (labels.includes(label)) save(label);
  }

  // Someone at the keyboard goes on from the page when the button that they pressed goes away.
  function keepFocus(part) {
    if (part.matches(":focus-within")) page.canvas.focus();
  }

  function stopTimers() {
    timers.forEach(clearTimeout);
    timers = [];
  }

  function think() {
    display({ words: THINKING });
    reading.classList.add("waiting", "thinking");
  }

  function giveUp() {
    reads = null; // The reply may be lost, so the next stroke asks again.
    display({ words: SILENCE });
  }

  function read() {
    stopTimers();
    if (wire.comm_live === false) return display({ words: ASLEEP });
    if (!hasModel) return prompt();
    if (!page.strokes.length) return invite();
    reading.classList.add("waiting");
    timers = [setTimeout(think, THINKING_AFTER), setTimeout(giveUp, SILENT_AFTER)];
    if (reads !== null) return;
    reads = turn;
    send({ strokes: page.strokes });
  }

  function receiveReceipt(reply) {
    const isCurrent = reply.turn === turn;
    const old = opened;
    let back = "";
    if (reply.saved && !old) back = button("Take back", () => send({ forget: reply.saved }));
    if (old && !reply.saved && !reply.failed) back = button("Bring back", () => bringBack(old));
    if (isCurrent && !reply.failed && !forDigits) page.show([]);
    if (isCurrent || reply.failed) {
      keepFocus(receipt);
      receipt.replaceChildren(reply.receipt, back);
    }
    allowSaving(page.strokes.length > 0);
    if (page.drawer === null) read();
  }

  function receiveReading(reply) {
    if (reply.turn === reads) reads = null;
    if (reply.turn === turn) {
      stopTimers();
      display(reply);
    } else if (page.drawer === null) {
      read();
    }
  }

  function receive(reply) {
    if (reply.view !== view) return;
    if (reply.collection) collection.show(reply.collection);
    if (reply.receipt) receiveReceipt(reply);
    else if (!reply.collection) receiveReading(reply);
    else if (!hasModel) read();
  }

  function changed() {
    turn += 1;
    opened = null;
    keepFocus(receipt);
    receipt.replaceChildren();
    undo.ariaDisabled = clear.ariaDisabled = String(!page.strokes.length);
    allowSaving(page.strokes.length > 0);
    if (page.drawer === null) read();
    else if (hasModel) reading.classList.add("waiting");
  }

  wire.on("msg:custom", receive);
  page.show([]);
  if (collects) send({ list: true });
  return () => {
    stopTimers();
    wire.off("msg:custom", receive);
  };
}

export default { render };
