// A JupyterLab extension for the installed dojo and for the browser edition.
// It imports nothing, so it needs no build step.
(() => {
  const SECONDS_TO_START = 30;
  const NOT_STARTED = {
    browser: "Python is not loaded yet. It comes from the internet. Check your connection; if nothing happens, reload this page.",
    installed: "Python has not started yet. See that the dojo's terminal is open; if nothing happens, reload this page.",
  };

  // JupyterLab starts a save while the last one is still under way. The second save then finds
  // the file that the first one wrote, and asks about it in a false "File Changed" dialog.
  function saveOneAtATime(context) {
    const save = context.save.bind(context);
    let latest = Promise.resolve();
    context.save = () => (latest = latest.then(save, save));
  }

  // A kernel that cannot load reports no error, and its first cell waits forever.
  async function sayIfPythonIsLate(app, panel) {
    const inBrowser = app.name !== "JupyterLab";
    let notice;
    const timer = setTimeout(() => {
      const message = inBrowser ? NOT_STARTED.browser : NOT_STARTED.installed;
      notice = app.commands.execute("apputils:notify", { message, type: "warning", options: { autoClose: false } });
    }, SECONDS_TO_START * 1000);
    await new Promise((done) => {
      panel.disposed.connect(() => done());
      panel.sessionContext.kernelChanged.connect((_, { newValue }) => newValue?.info.then(done));
    });
    clearTimeout(timer);
    if (notice) app.commands.execute("apputils:dismiss-notification", { id: await notice });
  }

  const plugin = {
    id: "digits-dojo:notebooks",
    autoStart: true,
    activate(app) {
      app.docRegistry.addWidgetExtension("Notebook", {
        createNew(panel, context) {
          saveOneAtATime(context);
          sayIfPythonIsLate(app, panel);
        },
      });
    },
  };

  // JupyterLab loads a prebuilt extension from this object, a "module federation" container.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["digits-dojo"] = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
