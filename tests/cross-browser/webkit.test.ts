import { webkit } from "./launch.ts";
import { testBrowser } from "./suite.ts";

testBrowser(webkit);
