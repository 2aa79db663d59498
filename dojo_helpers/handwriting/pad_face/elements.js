// The pad's small parts. Children are nodes or text, never HTML.
function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const box = (className, ...children) => make("div", { className }, ...children);

// For an element that the Tab key reaches, and that then needs the keys for itself.
function takeKeys(node) {
  node.onmousedown = (event) => event.preventDefault(); // Shift+Enter stays with the notebook.
  node.dataset.lmSuppressShortcuts = "true"; // In JupyterLab, Enter would edit the cell.
  return node;
}

function button(content, action, properties = {}) {
  const node = make("button", { type: "button", ...properties }, content);
  node.onclick = () => node.ariaDisabled !== "true" && action();
  return takeKeys(node);
}

function figure(pixels, caption, ...more) {
  const ariaLabel = `A drawing, ${caption}`;
  const canvas = make("canvas", { width: 28, height: 28, role: "img", ariaLabel });
  const colors = Uint8ClampedArray.from(pixels.flatMap((ink) => [ink, ink, ink, 255]));
  canvas.getContext("2d").putImageData(new ImageData(colors, 28), 0, 0);
  return make("figure", {}, canvas, make("figcaption", {}, caption), ...more);
}

// Draws on a canvas of any size the strokes of a page that is `side` wide.
function paintStrokes(canvas, strokes, side, lineWidth) {
  const pen = canvas.getContext("2d");
  pen.setTransform(canvas.width / side, 0, 0, canvas.width / side, 0, 0);
  Object.assign(pen, { lineWidth, lineCap: "round", lineJoin: "round", strokeStyle: "#fff" });
  pen.clearRect(0, 0, side, side);
  for (const stroke of strokes.filter((stroke) => stroke.length)) {
    pen.beginPath();
    pen.moveTo(stroke[0][0] - 0.01, stroke[0][1]); // A tap leaves a dot.
    for (const [x, y] of stroke) pen.lineTo(x, y);
    pen.stroke();
  }
  return pen;
}
