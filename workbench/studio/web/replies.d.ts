// What desk.py takes and gives.

interface Sentence {
  text: string;
  plain: string[] | null;
  stated: boolean;
}

interface FormColumn {
  name: string;
  values: string[];
  traits: [string, string[]][];
  uses: string[];
  numbers: string[];
  truthful: string[];
  answer: string[];
}

interface Form {
  title: string;
  setting: string;
  version: string;
  lies: string;
  layout: string;
  noun: string;
  lines: string;
  columns: FormColumn[];
  remarks: Sentence[];
  questions: Sentence[];
}

interface Answered {
  status: string;
  errors?: { remark: number | null; message: string }[];
}

interface Opened extends Answered {
  name: string;
  text: string;
  form: Form;
}

interface Listing extends Answered {
  folder: string;
  puzzles: { name: string; title: string; columns: string[]; remarks: number | null }[];
  texts: string[];
  themes: string[];
  grades: string[];
  usual: { theme: string; grade: string };
}

interface Guess {
  text: string;
  remarks: number[];
  opposite: boolean;
  /** Whether it stays until it is answered, whatever else changes. */
  listed: boolean;
}

interface ReadRemark {
  text: string;
  means: string | null;
  outcome: string;
  reading?: string;
  cause?: string;
  span?: [number, number] | null;
  offers?: string[];
}

interface Checked extends Answered {
  verdict?: string;
  remarks?: ReadRemark[];
  guesses?: Guess[];
  left_out?: number[];
  answer_errors?: Answered["errors"];
  solutions?: number | null;
  conflict?: number[] | null;
  false?: number[];
  spare?: number[] | null;
  grade?: string | null;
  repairs?: { add: string[]; drop: number[] }[];
  undecided?: string[];
  heading?: string;
  lines?: string[];
  columns?: { name: string; values: string[] }[];
  board?: string[][][];
  answers?: { question: string; answer: string | null }[];
}

interface Explained extends Answered {
  grade: string;
  score: number;
  steps: { text: string; technique: string; supposing: string | null }[];
}

interface Laddered extends Answered {
  steps: { key: number; phrase: string; reading: string }[];
}

interface Built extends Answered {
  commitment: string;
  new: boolean;
  notes: string[];
  editions: { name: string; purpose: string; holds_answer: boolean }[];
}

/** The reply to each action. */
interface Replies {
  list: Listing;
  open: Opened;
  create: Opened;
  save: Opened;
  check: Checked;
  confirm: Opened;
  finish: Opened;
  new: Opened;
  paste: Opened & { left_out: string[]; proposed?: { name: string; values: string[] }[] };
  explain: Explained;
  ladder: Laddered;
  play: Answered & { page: string };
  seal: Built;
  book: Answered & { content: string };
  edition: Answered & { content: string };
}
