// A QTI 1.2 package, in the dialect that Canvas imports.

import { escapeMarkup } from "../../text/markup.ts";
import { zipOf } from "../package.ts";
import { type PuzzleSet, setId, titleOf } from "../set.ts";
import { type QuizQuestion, quizQuestions } from "./questions.ts";

const declaration = '<?xml version="1.0" encoding="UTF-8"?>';

/** Escaped twice: it is HTML inside XML. */
const material = (text: string): string =>
  `<material><mattext texttype="text/html">${escapeMarkup(`<p>${escapeMarkup(text)}</p>`)}</mattext></material>`;

const field = (label: string, entry: string | number): string =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

const equals = (value: string): string => `<varequal respident="response1">${value}</varequal>`;

const scores = (condition: string): string =>
  `<respcondition continue="No"><conditionvar>${condition}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>`;

function typedParts({ answers }: QuizQuestion) {
  return {
    type: "short_answer_question",
    response: `<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>`,
    // Canvas reads these as alternatives.
    marking: scores(answers.map(({ text }) => equals(escapeMarkup(text))).join("")),
  };
}

function choiceParts({ answers }: QuizQuestion, ident: string) {
  const labels = answers.map(
    ({ text }, at) =>
      `<response_label ident="${ident}_${at + 1}">${material(text)}</response_label>`,
  );
  return {
    type: "multiple_choice_question",
    response: `<response_lid ident="response1" rcardinality="Single"><render_choice>${labels.join("")}</render_choice></response_lid>`,
    marking: answers
      .map(({ right }, at) => (right ? scores(equals(`${ident}_${at + 1}`)) : ""))
      .join(""),
  };
}

function item(question: QuizQuestion, ident: string): string {
  const { type, response, marking } = question.typed
    ? typedParts(question)
    : choiceParts(question, ident);
  return `
      <item ident="${ident}" title="${escapeMarkup(question.name)}">
        <itemmetadata><qtimetadata>${field("question_type", type)}${field("points_possible", 1)}</qtimetadata></itemmetadata>
        <presentation>${material(question.stem)}${response}</presentation>
        <resprocessing>
          <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
          <respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
          ${marking}
        </resprocessing>
        <itemfeedback ident="general_fb"><flow_mat>${material(question.feedback)}</flow_mat></itemfeedback>
      </item>`;
}

export function qtiPackage(set: PuzzleSet): Uint8Array {
  const ident = `relata_${setId(set)}`;
  const path = `${ident}/${ident}.xml`;
  const items = quizQuestions(set).map((question, at) => item(question, `${ident}_${at + 1}`));
  return zipOf({
    "imsmanifest.xml": `${declaration}
<manifest identifier="${ident}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="${ident}" type="imsqti_xmlv1p2"><file href="${path}"/></resource>
  </resources>
</manifest>
`,
    [path]: `${declaration}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="${ident}" title="${escapeMarkup(titleOf(set))}">
    <qtimetadata>${field("cc_maxattempts", 1)}</qtimetadata>
    <section ident="root_section">${items.join("")}
    </section>
  </assessment>
</questestinterop>
`,
  });
}
