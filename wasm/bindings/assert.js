// Emscripten's declaration generator calls assert(), which STRICT builds leave out.
addToLibrary({
  $assert: (condition, text) => {
    if (!condition) throw new Error(text);
  },
});
extraLibraryFuncs.push("$assert");
