// The screen on which users bring their own relations and vectors.

import { Form } from "./Form.tsx";
import { Results } from "./Results.tsx";
import { TaughtList } from "./TaughtList.tsx";
import { Vectors } from "./Vectors.tsx";
import "./teach.css";

export default function Teach() {
  return (
    <div class="teach stack">
      <header>
        <h1>Teach a relation</h1>
        <p class="lead">
          Give a handful of examples, and BART learns the relation and its converse. Nothing leaves
          this browser.
        </p>
      </header>
      <div class="teach-bench">
        <Form />
        <Results />
      </div>
      <div class="columns">
        <TaughtList />
        <Vectors />
      </div>
    </div>
  );
}
