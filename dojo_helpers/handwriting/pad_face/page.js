// The black square. It collects strokes from a pointer, or from the arrow keys and Space.
const KEYS = "Arrow keys move the pen. Space puts it down, and lifts it.";
const STEP = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Page {
  strokes = [];
  drawer = null; // The pointer's id or "keys", during a stroke. A second finger is ignored.

  // `changed` is called when a stroke begins or ends, and after `show`.
  constructor(side, lineWidth, changed) {
    Object.assign(this, { side, lineWidth, changed, cursor: [side / 2, side / 2] });
    const ariaLabel = `Drawing area. ${KEYS}`;
    const canvas = make("canvas", { className: "page", role: "application", ariaLabel });
    this.canvas = takeKeys(canvas);
    canvas.tabIndex = 0;
    canvas.width = canvas.height = side * 2; // Sharp on dense screens.
    canvas.onpointerdown = (event) => {
      if (this.drawer !== null || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.show([...this.strokes, []], event.pointerId);
      this.follow(event);
    };
    canvas.onpointermove = (event) => event.pointerId === this.drawer && this.follow(event);
    canvas.onpointerup = canvas.onlostpointercapture = (event) => this.lift(event.pointerId);
    // Or the browser takes a quick stroke for a swipe, and the next tap only ends that swipe.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.onkeydown = (event) => this.press(event);
    canvas.onfocus = () => this.paint();
    canvas.onblur = () => {
      this.lift("keys");
      this.paint();
    };
  }

  show(strokes, drawer = null) {
    Object.assign(this, { strokes, drawer });
    this.paint();
    this.changed();
  }

  lift(drawer) {
    if (drawer === this.drawer) this.show(this.strokes);
  }

  onPage(point) {
    return point.map((number) => Math.min(Math.max(Math.round(number), 0), this.side));
  }

  extend(point) {
    const stroke = this.strokes.at(-1);
    if (String(point) !== String(stroke.at(-1))) stroke.push(point);
  }

  follow(event) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.side / width;
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) {
      this.extend(this.onPage([(move.clientX - left) * scale, (move.clientY - top) * scale]));
    }
    this.paint();
  }

  press(event) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.cursor = this.onPage(this.cursor.map((number, axis) => number + STEP * arrow[axis]));
      if (this.drawer === "keys") this.extend(this.cursor);
      this.paint();
    } else if (event.key !== " ") {
      return;
    } else if (this.drawer === null) {
      this.show([...this.strokes, [this.cursor]], "keys");
    } else {
      this.lift("keys");
    }
    event.preventDefault(); // The notebook would scroll.
  }

  paint() {
    const pen = paintStrokes(this.canvas, this.strokes, this.side, this.lineWidth);
    if (!this.canvas.matches(":focus")) return;
    Object.assign(pen, { lineWidth: 3, strokeStyle: "#ffb000", fillStyle: "#ffb000" });
    pen.beginPath();
    pen.arc(...this.cursor, 9, 0, 2 * Math.PI);
    if (this.drawer === "keys") pen.fill();
    pen.stroke();
  }
}
