"""JupyterLab in Firefox and in WebKit, Safari's engine. Playwright can't drive Debian's builds."""

import os
import re
import subprocess
from contextlib import ExitStack, contextmanager

from jupyterlab_driver import KERNEL_IDLE, PATIENCE, missing
from programs import find_program, from_conda_forge

WIDTH, HEIGHT = 1400, 1000


@contextmanager
def _virtual_screen():
    """The name of a new X display. WebKit has no headless mode."""
    command = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield ":" + screen.stdout.readline().decode().strip()
        finally:
            screen.terminate()


@contextmanager
def browser(engine, cache, home):
    """Selenium's driver of a new "firefox" or "webkit" window, whose files go to `home`."""
    try:
        from selenium import webdriver
    except ModuleNotFoundError:
        missing("This test needs Selenium: uv run --group browser pytest")
    env = {**os.environ, "HOME": str(home)}
    with ExitStack() as stack:
        if engine == "firefox":
            program = from_conda_forge(cache / "gecko", "geckodriver") / "bin" / "geckodriver"
            options = webdriver.FirefoxOptions()
            options.binary_location = find_program("firefox-esr")
            options.add_argument("-headless")
            driver = webdriver.Firefox(options, webdriver.FirefoxService(str(program), env=env))
        else:
            env["DISPLAY"] = stack.enter_context(_virtual_screen())
            env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(find_program("WebKitWebDriver"), env=env)
            driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        stack.callback(driver.quit)
        driver.set_window_size(WIDTH, HEIGHT)
        yield driver


class Lesson:
    """One open notebook. A cell is named by its place among all the cells."""

    def __init__(self, driver, url):
        self.driver = driver
        driver.get(url)
        self.wait_for(".jp-Toolbar-kernelName", "Python")
        self.wait_for(".jp-StatusBar-TextItem", KERNEL_IDLE)
        self.wait_for(".jp-Notebook-ExecutionIndicator[data-status=idle]")

    def wait_for(self, selector, pattern=""):
        """The text of the first such element that matches the pattern, once there is one."""
        from selenium.common import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        def matches(driver):
            script = "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)"
            texts = driver.execute_script(script, selector) or []
            return [text for text in texts if re.search(pattern, text)]

        # A script fails, or gives nothing, while the site's front page is being replaced.
        wait = WebDriverWait(self.driver, 2 * PATIENCE, 0.2, [WebDriverException])
        return wait.until(matches, f"No {selector} with {pattern!r}")[0]

    def _bring_into_view(self, selector):
        self.wait_for(selector)
        element = self.driver.find_element("css selector", selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def run(self, place, code=None):
        """Run a cell, after typing `code` over it if given. Returns its selector."""
        from selenium.webdriver import ActionChains, Keys

        cell = f".jp-Notebook .jp-Cell[data-windowed-list-index='{place}']"
        self._bring_into_view(cell)
        editor = self._bring_into_view(f"{cell} .cm-content")
        self.driver.execute_script("arguments[0].focus()", editor)
        self.wait_for(f"{cell}.jp-mod-active .cm-focused")

        def press(modifier, key):
            ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()

        if code is not None:
            press(Keys.CONTROL, "a")
            self.driver.execute_script(
                "document.execCommand('insertText', false, arguments[0])", code
            )
        press(Keys.CONTROL, Keys.ENTER)
        self.wait_for(f"{cell} .jp-InputPrompt", r"\[\d+\]")
        return cell

    def draw(self, cell, points):
        """Draw one stroke on a cell's pad. The points count from the pad's top left corner."""
        from selenium.webdriver import ActionChains

        canvas = self._bring_into_view(f"{cell} .dojo-pad canvas.page")
        middle = canvas.size["width"] // 2
        first, *rest = [(x - middle, y - middle) for x, y in points]
        pointer = ActionChains(self.driver).move_to_element_with_offset(canvas, *first)
        pointer.click_and_hold()
        for point in rest:
            pointer.move_to_element_with_offset(canvas, *point)
        pointer.release().perform()
