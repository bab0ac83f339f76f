// A page that is meant to be printed. Pictures load at once, for the browser's own Print too.

for (const picture of document.images) picture.loading = "eager";

// print.css puts a link's address after it, which one that is spelled out does not need.
for (const link of document.links)
  link.classList.toggle("spelled-out", /^(https?:\/\/|mailto:|\S+@)/.test(link.textContent ?? ""));

for (const button of document.querySelectorAll("[data-print]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    if (button.textContent !== label) return;
    button.textContent = "Getting the pictures…";
    await Promise.allSettled([...document.images].map((picture) => picture.decode()));
    button.textContent = label;
    print();
  });
}
