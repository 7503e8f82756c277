import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { jatosArchive, pageOf } from "../../../web/study/package.ts";
import { isSafeAddress, parsePlan } from "../../../web/study/plan.ts";
import { problemsOf, publish } from "../../../web/study/publish.ts";
import { completion, readArrival } from "../../../web/study/recruiter.ts";
import { readStudy, type StudyItem, writeStudy } from "../../../web/study/study.ts";
import { planFromUrl, planUrl } from "../../../web/study/study-url.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { bytes, smallStudy } from "./helpers.ts";

const emptyPage = bytes('<script type="application/json" id="plan"></script>');
const page = "https://lab.example/participate.html";

test("a plan holds nothing of a test item but its question, and no passphrase", async () => {
  const study = smallStudy({ delivery: { route: "device", passphrase: "SECRET phrase" } });
  study.items = study.items.map((item, index) => ({
    ...item,
    ...{ answers: ["SECRET"], id: "SECRET", statement: `SECRET${index >> 1}`, category: "SECRET" },
    ...{ hint: "SECRET", extra: { model: "SECRET" } },
  }));
  expect(JSON.stringify(await publish(study))).not.toMatch(/secret/i);
});

test("the order of options does not give the key away", async () => {
  const [item] = smallStudy().items;
  const withKey = (...options: string[]) =>
    publish(
      smallStudy({
        items: [{ ...(item as StudyItem), kind: "choice", options, answers: options.slice(0, 1) }],
      }),
    );
  expect(await withKey("bird", "nest")).toEqual(await withKey("nest", "bird"));
});

test("any text survives the study file, the page and a link", async () => {
  const text = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 30 }),
    fc.constant("</script><!-- $& $1"),
  );
  await fc.assert(
    fc.asyncProperty(text, async (consent) => {
      const study = smallStudy({ wording: { consent } });
      expect(readStudy(bytes(writeStudy(study)))).toEqual(study);
      const plan = await publish(study);
      const json = pageOf(emptyPage, plan).match(/id="plan">([^<]*)<\/script>$/)?.[1];
      expect(parsePlan(JSON.parse(json ?? ""))).toEqual(plan);
      expect(await planFromUrl(await planUrl(plan, page))).toEqual(plan);
    }),
    { numRuns: 30 },
  );
});

test("the template fits a link, which survives appended parameters and names a lost end", async () => {
  const plan = await publish({ ...simulation1b(), recruiter: { kind: "prolific", code: "C1" } });
  const link = await planUrl(plan, page);
  expect(link).toContain("?PROLIFIC_PID={{%PROLIFIC_PID%}}#study=");
  expect(await planFromUrl(`${link}?SESSION_ID=1&STUDY_ID=2`)).toEqual(plan);
  await expect(planFromUrl(link.slice(0, -40))).rejects.toThrow("cut short");
  await expect(planFromUrl(page)).rejects.toThrow("holds no study");
});

test("destinations are https or loopback", async () => {
  for (const good of [
    "https://lab.example/x",
    "http://localhost:8787",
    "http://127.0.0.1/",
    "http://[::1]/",
  ]) {
    expect(isSafeAddress(good)).toBe(true);
  }
  const plan = await publish(smallStudy());
  for (const url of [
    "http://lab.example",
    "javascript:alert(1)",
    "data:text/html,x",
    "//lab.example",
    "http://localhost.lab.example",
    "http://127.0.0.1.lab.example",
    "https://trusted.example@lab.example",
  ]) {
    expect(() => parsePlan({ ...plan, delivery: { route: "collect", url } })).toThrow("not safe");
    expect(() => parsePlan({ ...plan, recruiter: { kind: "sona", url } })).toThrow("not safe");
  }
  const own = await planUrl(
    { ...plan, delivery: { route: "collect", url: "" } },
    "http://lab.example/p.html",
  );
  await expect(planFromUrl(own)).rejects.toThrow("without https");
});

test("a plan with any one field replaced is refused with a message, or is still whole", async () => {
  const plan = await publish(smallStudy());
  expect(() => parsePlan({ ...plan, lists: [[99]] })).toThrow("does not exist");
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(plan)), fc.jsonValue(), (field, value) => {
      let message = "";
      try {
        const { lists, questions } = parsePlan({ ...plan, [field]: value });
        if (lists.flat().every((index) => questions[index]?.text)) return;
      } catch (error) {
        message = (error as Error).message;
      }
      expect(message).toMatch(/^This (study|is not a Relata study)/);
    }),
  );
});

test("an unready study says what it lacks", () => {
  const { items } = smallStudy();
  const study = smallStudy({
    title: " ",
    items: [
      ...items,
      items[0] as StudyItem,
      { ...(items[4] as StudyItem), role: "check", answers: [] },
    ],
    wording: { analogy: "{a} zu {b}" },
    delivery: { route: "datapipe", experiment: "" },
    recruiter: { kind: "prolific", code: "" },
  });
  expect(problemsOf(study).join("\n")).toMatch(
    /title.*twice.*check needs an answer.*needs \{c\}.*DataPipe.*Prolific/s,
  );
});

test("recruiters' IDs come in and go back out", () => {
  const prolific = {
    kind: "prolific",
    code: "https://app.prolific.com/submissions/complete?cc=AB12",
  } as const;
  const arrive = (query: string) => readArrival(prolific, 2, new URLSearchParams(query));
  expect(arrive("PROLIFIC_PID=p1&list=2&email=x")).toEqual({
    participant: "p1",
    list: 2,
    test: false,
  });
  expect(arrive("PROLIFIC_PID={{%PROLIFIC_PID%}}").participant).toBeUndefined();
  expect(() => arrive("list=3")).toThrow("lists are 1 to 2");
  expect(completion(prolific)).toEqual({ code: "AB12", url: prolific.code });
  const sona =
    "https://school.sona-systems.com/webstudy_credit.aspx?experiment_id=1&credit_token=t&survey_code=";
  expect(completion({ kind: "sona", url: `${sona}XXXX` }, "123").url).toBe(`${sona}123`);
  const generic = {
    kind: "generic",
    parameter: "id",
    code: "",
    url: "https://lab.example/{id}?p={id}",
  } as const;
  expect(completion(generic, "a&b=#").url).toBe("https://lab.example/a%26b%3D%23?p=a%26b%3D%23");
});

test("a .jzip has one .jas, one folder and the same UUIDs for the same study", async () => {
  const open = async (changes = {}) => {
    const files = unzipSync(await jatosArchive(smallStudy(changes), emptyPage));
    const jas = Object.keys(files).filter((name) => name.endsWith(".jas"));
    expect(jas).toHaveLength(1);
    return { files, ...JSON.parse(strFromU8(files[jas.join()] as Uint8Array)) };
  };
  const { files, version, data } = await open();
  expect(version).toBe("3");
  expect(new Set(Object.keys(files).map((name) => name.split("/")[0])).size).toBe(2);
  expect(data.componentList[0].reloadable).toBe(true);
  expect(
    strFromU8(files[`${data.dirName}/${data.componentList[0].htmlFilePath}`] as Uint8Array),
  ).toContain('src="jatos.js"');
  expect(data.uuid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  const uuids = async (changes: object) =>
    JSON.stringify((await open(changes)).data).match(/"uuid":"[^"]*"/g) ?? [];
  expect(await uuids({ title: "Mended" })).toEqual(await uuids({}));
  expect(new Set([...(await uuids({})), ...(await uuids({ id: "other" }))]).size).toBe(6);
});
