// Every word that a participant reads. A study can replace any of them.

export const defaultWording = {
  consent:
    "This study asks you to complete short sentences with one word. It takes about five minutes.\n\nTaking part is voluntary, and you may stop at any time by closing this page. We record your answers, how long they take, whether you paste text or leave the page, and your participant ID if you have one.",
  instructions:
    "You will see one question at a time, with a word missing. Give the word that you think fits best.\n\nWe want your own first thought, so please do not look anything up. You cannot go back to an earlier question.",
  debrief:
    "We study how people use relations between ideas to produce new ones. Your answers will be compared with those of other people and of computer models.",
  analogy: "{a} is to {b} as {c} is to ___",
  pair: "Which pair is related in the same way as {a} : {b}?",
  sentTo: "Your answers will be sent to:",
  keptHere: "Your answers will be kept on this computer until the researcher collects them.",
  keptInFile: "Your answers will be saved as a file for you to give to the researcher.",
  keptIfLeft: "If you stop before the end, the answers that you have given so far are kept.",
  agree: "I agree to take part",
  decline: "I do not agree",
  declined: "Nothing has been recorded. You can close this page.",
  back: "Back",
  askId: "Your participant ID",
  instructionsTitle: "Instructions",
  continue: "Continue",
  progress: "Question {n} of {total}",
  practice: "Practice",
  blank: "blank",
  answer: "Your answer",
  answerNeeded: "Please give an answer.",
  next: "Next",
  skip: "I don’t know",
  example: "One good answer: {answer}",
  valid: "Valid",
  invalid: "Not valid",
  timedStart:
    "These questions are timed. After a + sign, answer as quickly and accurately as you can.",
  timedVerify:
    "“Valid” means that the two pairs are related in the same way, or that the sentence is true.",
  timedChoice: "Choose what fits the blank best.",
  timedKeys: "Press the key that is shown on your answer, or tap the answer.",
  start: "Start",
  correct: "Correct.",
  incorrect: "Not quite. The answer is: {answer}",
  tooSlow: "Time ran out.",
  practiceOver: "That was the practice. The study begins now.",
  demographicsTitle: "About you",
  optional: "You may leave any of these blank.",
  closingCheck: "Did you have trouble paying attention during this study?",
  closingNote: "Your answer does not affect your payment or credit.",
  attentive: "No, I paid attention throughout",
  inattentive: "Yes, I had trouble paying attention",
  saving: "Saving your answers. Please keep this page open.",
  saved: "Your answers are saved.",
  notSent: "Your answers could not be saved yet. Please download them, so that they are not lost.",
  keepOpen:
    "Please leave this page open: it keeps trying, and will say when your answers are saved.",
  handIn:
    "If they are not saved, send the file to the researcher: attach it to a reply to your invitation, or write to them on the site where you signed up.",
  sendFile: "Please download your answers and give the file to the researcher.",
  download: "Download my answers",
  retry: "Try again",
  thanks: "Thank you",
  code: "Your completion code",
  complete: "Confirm your participation",
  expired: "Too much time has passed to continue this study. Please contact the researcher.",
  noStorage:
    "This browser cannot store your progress. Please do not reload or close the page until you have finished.",
  otherTab: "This study has continued in another tab.",
  continueHere: "Continue here",
  unfinished: "Someone began this study on this computer and has not finished.",
  resume: "That was me: continue",
  startAfresh: "Not your study? Start afresh",
  nextParticipant: "Start as a new participant",
  researcher: "For the researcher",
  neverDownloaded: "Runs never downloaded: {n}",
};

export type Wording = typeof defaultWording;
export const wordingKeys = Object.keys(defaultWording) as (keyof Wording)[];

/** Replaces each {name} that has a value. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
