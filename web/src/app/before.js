// This runs in the page itself, before the app is fetched, in browsers of any age. So it is written in ES5.
(function () {
  function giveUp() {
    document.documentElement.className = 'too-old';
    (function show() {
      var message = document.getElementById('too-old');
      if (message) message.removeAttribute('hidden');
      else setTimeout(show, 50);
    })();
  }

  // A module that declares its count of data segments, which came with bulk memory in Safari 15.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0];
  if (!''.replaceAll || !window.WebAssembly || !WebAssembly.validate(new Uint8Array(probe))) return giveUp();
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError && !document.querySelector('#app > *')) giveUp();
  });

  // Asking for the likely language now saves a slow network a round trip. The build fills in the files.
  var files = JSON.parse('LANGUAGE_FILES');
  var wanted = navigator.languages.concat('en');
  try {
    wanted.unshift(JSON.parse(localStorage.getItem('mekong.settings')).language || '');
  } catch (error) {
    // Nothing was chosen.
  }
  var found = wanted.map(function (tag) {
    return files[tag.toLowerCase().split('-')[0]];
  });
  (found.filter(Boolean)[0] || []).forEach(function (file) {
    var link = document.createElement('link');
    link.rel = 'preload';
    link.as = 'fetch';
    link.crossOrigin = '';
    link.href = file;
    document.head.appendChild(link);
  });
})();
