"""A drawing pad on a page, worked with real pointer events."""

SEVEN = [[[20, 25], [85, 20], [50, 120]]]  # Small, and in a corner.
ONE = [[[200, 60], [196, 240]]]
ZERO = [[[140, 50], [95, 85], [80, 150], [100, 215], [145, 230], [190, 170], [190, 90], [140, 50]]]


class PadOnPage:
    def __init__(self, output):
        self.page, self.root = output.page, output.locator(".dojo-pad")
        self.canvas = self.root.locator("canvas.page")
        self.receipt = self.root.locator(".receipt")
        self.canvas.wait_for()

    def _on_screen(self, strokes):
        self.canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
        self.canvas.hover()  # Waits until the pad stands still.
        box = self.canvas.bounding_box()
        return [[(box["x"] + x, box["y"] + y) for x, y in stroke] for stroke in strokes]

    def draw(self, strokes):
        for first, *rest in self._on_screen(strokes):
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point, steps=4)
            self.page.mouse.up()

    def draw_with(self, tool, strokes):
        """`tool` is "finger" or "pen"."""
        send = self.page.context.new_cdp_session(self.page).send
        for stroke in self._on_screen(strokes):
            phases = [0, *[1] * (len(stroke) - 1), 2]
            for phase, (x, y) in zip(phases, [*stroke, stroke[-1]]):
                if tool == "finger":
                    kind = ["touchStart", "touchMove", "touchEnd"][phase]
                    points = [{"x": x, "y": y}] if phase < 2 else []
                    send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                else:
                    kind = ["mousePressed", "mouseMoved", "mouseReleased"][phase]
                    press = {"button": "left", "buttons": int(phase < 2), "pointerType": "pen"}
                    send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **press})

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def reading(self):
        """(answer, words), once the pad has its reply."""
        done = self.root.locator(".reading:not(.waiting)", has_not_text="not answered yet")
        return done.locator(".answer").inner_text(), done.locator(".words").inner_text()

    def reading_after(self, receipt):
        """The new reading, once the pad has confirmed a save or a removal with these words."""
        self.receipt.filter(has_text=receipt).wait_for()
        return self.reading()
