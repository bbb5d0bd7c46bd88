// What the reader predicts. A question is a fieldset, and its choices are counted from 1.

const questions = all("fieldset", document);
const choicesOf = (question) => all(".choice", question);

// 0 while there is none.
const chosen = (question) => choicesOf(question).findIndex((one) => one.matches("[aria-pressed=true]")) + 1;

function choose(question, number) {
  const choices = choicesOf(question);
  if (!choices[number - 1]) return;
  choices.forEach((choice, index) => choice.setAttribute("aria-pressed", index + 1 === number));
  const maze = question.closest("article");
  const feedback = all(`.feedback[data-question="${all("fieldset", maze).indexOf(question)}"]`, maze);
  feedback.forEach((sentence, index) => (sentence.hidden = index + 1 !== number));
  moveMarker(question, 1);
}

// The marker is on the question that a digit answers. It goes round, so each can be answered again.
function moveMarker(from, by) {
  const own = all("fieldset", from.parentElement);
  const marked = own.at((own.indexOf(from) + by) % own.length);
  for (const question of own) question.classList.toggle("marked", question === marked);
}
