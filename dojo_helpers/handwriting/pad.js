// The pad's face. It collects strokes and shows replies; pad.py does the reading.
const INVITATION = "Draw one digit, with a mouse, a pen or a finger.";
const SILENCE =
  "Python has not answered yet. It may be busy with another cell. " +
  "If the kernel was restarted, run the first cell and this cell again.";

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

function render({ model, el }) {
  const side = model.get("side");
  const view = Math.random(); // One pad can be on screen twice.
  let strokes = [];
  let pointer = null; // The one that is drawing. A second finger or a palm is ignored.
  let turn = 0; // Counts changes. Only the reply to the latest one is shown.
  let timer;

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
    const node = button(String(label), () => ask({ label }));
    node.ariaLabel = `That was a ${label}`;
    return node;
  });
  const teaching = box("", "That was a …", box("row", ...digits));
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
      figure(pixels, caption, name ? button("Forget", () => ask({ forget: name })) : ""),
    );
    reading.classList.remove("waiting");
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

  function outdate() {
    turn += 1;
    clearTimeout(timer);
    reading.classList.add("waiting");
  }

  function ask(request) {
    outdate();
    timer = setTimeout(() => display({ words: SILENCE }), 2000);
    model.send({ view, turn, strokes, ...request });
  }

  function receive(reply) {
    if (reply.view !== view) return;
    if (reply.receipt) {
      const back = reply.saved ? button("Take back", () => ask({ forget: reply.saved })) : "";
      receipt.replaceChildren(reply.receipt, back);
    }
    if (reply.turn !== turn) return;
    clearTimeout(timer);
    display(strokes.length ? reply : { words: INVITATION });
  }

  function change(remaining) {
    strokes = remaining;
    pointer = null;
    paint();
    if (strokes.length) return ask({});
    outdate();
    display({ words: INVITATION });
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
    pointer = event.pointerId;
    page.setPointerCapture(pointer);
    outdate();
    strokes = [...strokes, []];
    extend(event);
  };
  page.onpointermove = (event) => event.pointerId === pointer && extend(event);
  page.onlostpointercapture = (event) => event.pointerId === pointer && change(strokes);

  model.on("msg:custom", receive);
  change([]);
  return () => {
    clearTimeout(timer);
    model.off("msg:custom", receive);
  };
}

export default { render };
