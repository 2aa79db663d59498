// A JupyterLab extension for the installed dojo and for the browser edition.
// It imports nothing, so it needs no build step.
(() => {
  const SECONDS_TO_ANSWER = 5;
  const SECONDS_TO_START = 30;
  const STILL_RUNNING = "A cell of this lesson is still running. To stop it, press ■, or choose Kernel → Restart Kernel.";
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

  // Why a lesson's Python has not answered after this many seconds. Nothing, if it is early to say.
  async function whyLate(app, panel, seconds) {
    const { kernels } = app.serviceManager;
    const id = panel.sessionContext.session?.kernel?.id;
    const inBrowser = app.name !== "JupyterLab";
    if (id && !inBrowser) {
      await kernels.refreshRunning().catch(() => {}); // It fails if the dojo was stopped.
      if ([...kernels.running()].find((it) => it.id === id)?.execution_state === "busy") return STILL_RUNNING;
    }
    if (seconds >= SECONDS_TO_START) return inBrowser ? NOT_STARTED.browser : NOT_STARTED.installed;
  }

  // Shows a notice for as long as a lesson's Python does not answer. A kernel that cannot load, or
  // that is in an endless loop from before a reload, reports no error: its cells wait forever.
  async function sayIfPythonIsLate(app, panel) {
    const answered = new Promise((done) => {
      panel.disposed.connect(() => done(true));
      panel.sessionContext.kernelChanged.connect((_, { newValue }) => newValue?.info.then(() => done(true)));
    });
    for (let seconds = SECONDS_TO_ANSWER; ; seconds += SECONDS_TO_ANSWER) {
      const pause = new Promise((done) => setTimeout(done, SECONDS_TO_ANSWER * 1000));
      if (await Promise.race([answered, pause])) return;
      const message = await whyLate(app, panel, seconds);
      if (message) {
        const id = await app.commands.execute("apputils:notify", { message, type: "warning", options: { autoClose: false } });
        await answered;
        return app.commands.execute("apputils:dismiss-notification", { id });
      }
    }
  }

  // A page to read has no code to run, and a browser's Python takes much time and memory.
  function startNoPython(panel) {
    panel.sessionContext.kernelPreference = { shouldStart: false, canStart: false };
    panel.context.model.readOnly = true;
  }

  const plugin = {
    id: "digits-dojo:notebooks",
    autoStart: true,
    activate(app) {
      app.docRegistry.addWidgetExtension("Notebook", {
        createNew(panel, context) {
          saveOneAtATime(context);
          context.ready.then(() => {
            if (context.model.getMetadata("page_to_read")) startNoPython(panel);
            else sayIfPythonIsLate(app, panel);
          });
        },
      });
    },
  };

  // JupyterLab loads a prebuilt extension from this object, a "module federation" container.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["digits-dojo"] = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
