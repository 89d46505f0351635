// A click on a poster puts a player in its place, and stops any other.
document.addEventListener('click', (event) => {
  const link = event.target.closest('a.plays');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const player = document.createElement('video');
  Object.assign(player, {
    className: 'screen',
    src: link.href,
    poster: link.querySelector('img').src,
    controls: true,
    autoplay: true,
    playsInline: true,
  });
  player.addEventListener('play', () => {
    for (const other of document.querySelectorAll('video'))
      if (other !== player) other.pause();
  });
  link.replaceWith(player);
  player.focus();
});
