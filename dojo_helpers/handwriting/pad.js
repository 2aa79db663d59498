// The pad's face. It collects strokes and shows replies; pad_replies.py does the reading.
const INVITATION = "Draw one digit, with a mouse, a pen or a finger.";
const THINKING = "Thinking …";
const SILENCE =
  "Python has not answered yet. It may be busy with another cell, or in an endless loop. " +
  "If this lasts, choose Kernel → Restart Kernel, and run the first cell and this cell again.";
const ASLEEP = "This pad has lost its Python. To wake it, run the first cell and this cell again.";
const THINKING_AFTER = 250; // Milliseconds. A quicker answer shows with no flicker.
const SILENT_AFTER = 10000;

// Children are nodes or text, never HTML.
function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const box = (className, ...children) => make("div", { className }, ...children);

function button(text, action) {
  const node = make("button", { type: "button" }, text);
  node.onclick = () => node.ariaDisabled !== "true" && action();
  node.onmousedown = (event) => event.preventDefault(); // Shift+Enter stays with the notebook.
  node.dataset.lmSuppressShortcuts = "true"; // In JupyterLab, Enter would edit the cell.
  return node;
}

function figure(pixels, caption, ...more) {
  const canvas = make("canvas", { width: 28, height: 28, role: "img", ariaLabel: caption });
  const colors = Uint8ClampedArray.from(pixels.flatMap((ink) => [ink, ink, ink, 255]));
  canvas.getContext("2d").putImageData(new ImageData(colors, 28), 0, 0);
  return make("figure", {}, canvas, make("figcaption", {}, caption), ...more);
}

async function render({ model, el }) {
  const wire = await model.widget_manager.get_model(model.get("wire_id"));
  const side = model.get("side");
  const view = Math.random(); // One pad can be on screen twice.
  let strokes = [];
  let pointer = null; // The one that is drawing. A second finger or a palm is ignored.
  let turn = 0; // Counts changes to the drawing. Only replies about the latest one are shown.
  let reads = null; // The turn that Python is reading. Later ones wait, and only the last is sent.
  let timers = [];

  const page = make("canvas", { className: "page", role: "img", ariaLabel: "Drawing area" });
  page.width = page.height = side * 2; // Sharp on dense screens.
  const pen = page.getContext("2d");
  pen.scale(2, 2);
  Object.assign(pen, { lineWidth: 12, lineCap: "round", lineJoin: "round", strokeStyle: "#fff" });

  const reading = box("reading");
  const receipt = box("receipt row");
  reading.role = receipt.role = "status";
  const undo = button("Undo", () => change(strokes.slice(0, -1)));
  const clear = button("Clear", () => change([]));
  const digits = [...Array(10).keys()].map((label) => {
    const node = button(String(label), () => send({ label, strokes }));
    node.ariaLabel = `That was a ${label}`;
    return node;
  });
  const teaching = box("", "Wrong? Teach it. That was a …", box("row", ...digits));
  const left = box("", page, box("tools row", clear, undo));
  el.append(box("dojo-pad", left, box("results", reading, teaching, receipt)));

  function paint() {
    pen.clearRect(0, 0, side, side);
    for (const stroke of strokes) {
      pen.beginPath();
      pen.moveTo(stroke[0][0] - 0.01, stroke[0][1]); // A tap leaves a dot.
      for (const [x, y] of stroke) pen.lineTo(x, y);
      pen.stroke();
    }
    for (const node of [undo, clear, ...digits]) node.ariaDisabled = String(!strokes.length);
  }

  function display({ answer, words, failed, pixels, nearest = [] }) {
    const images = nearest.map(({ pixels, caption, name }) =>
      figure(pixels, caption, name ? button("Forget", () => send({ forget: name })) : ""),
    );
    reading.classList.remove("waiting", "thinking");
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

  function send(request) {
    if (wire.comm_live === false) return display({ words: ASLEEP });
    wire.send({ view, turn, ...request });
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
    if (!strokes.length) return display({ words: INVITATION });
    if (wire.comm_live === false) return display({ words: ASLEEP });
    reading.classList.add("waiting");
    timers = [setTimeout(think, THINKING_AFTER), setTimeout(giveUp, SILENT_AFTER)];
    if (reads !== null) return;
    reads = turn;
    send({ strokes });
  }

  function receiveReceipt(reply) {
    if (reply.turn === turn || reply.failed) {
      const back = reply.saved ? button("Take back", () => send({ forget: reply.saved })) : "";
      receipt.replaceChildren(reply.receipt, back);
    }
    if (pointer === null) read();
  }

  function receiveReading(reply) {
    if (reply.turn === reads) reads = null;
    if (reply.turn === turn) {
      stopTimers();
      display(reply);
    } else if (pointer === null) {
      read();
    }
  }

  function receive(reply) {
    if (reply.view === view) (reply.receipt ? receiveReceipt : receiveReading)(reply);
  }

  function change(changed, drawingWith = null) {
    strokes = changed;
    pointer = drawingWith;
    turn += 1;
    receipt.replaceChildren();
    if (pointer !== null) return reading.classList.add("waiting");
    paint();
    read();
  }

  function extend(event) {
    const { left, top, width } = page.getBoundingClientRect();
    const onPage = (offset) => Math.min(Math.max(Math.round((offset * side) / width), 0), side);
    const stroke = strokes.at(-1);
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) {
      const point = [onPage(move.clientX - left), onPage(move.clientY - top)];
      if (String(point) !== String(stroke.at(-1))) stroke.push(point);
    }
    paint();
  }

  page.onpointerdown = (event) => {
    if (pointer !== null || event.button !== 0) return;
    page.setPointerCapture(event.pointerId);
    change([...strokes, []], event.pointerId);
    extend(event);
  };
  page.onpointermove = (event) => event.pointerId === pointer && extend(event);
  page.onpointerup = page.onlostpointercapture = (event) => {
    if (event.pointerId === pointer) change(strokes);
  };

  wire.on("msg:custom", receive);
  change([]);
  return () => {
    stopTimers();
    wire.off("msg:custom", receive);
  };
}

export default { render };
