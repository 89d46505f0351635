"use strict";

// Only by a whole factor: any other would draw patterns in the lines that neither image has.
function magnify(image, room) {
  const factor = Math.floor(Math.min(room / image.naturalWidth, innerHeight / image.naturalHeight));
  if (factor < 2) return;
  image.style.width = `${factor * image.naturalWidth}px`;
  image.style.imageRendering = "pixelated";
}

for (const card of document.querySelectorAll(".comparison:has(.tabs)")) {
  const tabs = card.querySelector(".tabs");
  const buttons = [...tabs.children];
  const views = card.querySelectorAll(".view");
  tabs.addEventListener("click", ({ target }) => {
    if (!buttons.includes(target)) return;
    buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", button === target);
      views[index].hidden = button !== target;
    });
  });

  for (const image of card.querySelectorAll(".large img")) {
    if (image.naturalWidth > 0) magnify(image, tabs.clientWidth);
    image.addEventListener("load", () => magnify(image, tabs.clientWidth));
  }

  const slider = card.querySelector(".slider");
  slider.addEventListener("input", ({ target }) => slider.style.setProperty("--split", `${target.value}%`));
}
