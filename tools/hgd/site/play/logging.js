// At the end of a game, one tap logs the hour.

import { byId, field } from "../../web/scripts/elements.js";

const [form, reply] = [byId("logging", HTMLFormElement), byId("logged")];

form.onsubmit = async (event) => {
  event.preventDefault();
  const { slug = "", title = "", id } = form.dataset;
  const withOthers = Boolean(field(form, "with_others").value);
  // Only now, since at the start its many files would hold Python up.
  const { isLogged, words } = await import("../../app/day/log-play.js").then(
    ({ logPlay }) => logPlay({ slug, title, id }, withOthers),
    () => ({ isLogged: false, words: "Not logged. Check the connection, and reload." }),
  );
  reply.classList.toggle("good", isLogged);
  reply.textContent = words;
};
byId("terms").addEventListener("submit", () => reply.replaceChildren());
