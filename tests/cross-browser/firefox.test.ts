import { firefox } from "./launch.ts";
import { testBrowser } from "./suite.ts";

testBrowser(firefox);
