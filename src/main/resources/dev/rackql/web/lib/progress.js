import { json } from "./api.js";

const POLL_MILLIS = 300;

/**
 * Waits for a request that is a job, and meanwhile shows how far the server has come with it.
 * @template T
 * @param {Promise<T>} answer
 * @param {string} job
 * @param {(task: string, share: number | null) => void} show the share is from 0 to 1, where it is known
 */
export async function watched(answer, job, show) {
  let isOver = false;
  /** @param {{ task: string, share: number | null }} step */
  const hear = ({ task, share }) => isOver || show(task, share);
  const poll = setInterval(() => json("/page/progress", { of: job }).then(hear, () => {}), POLL_MILLIS);
  try {
    return await answer;
  } finally {
    isOver = true;
    clearInterval(poll);
  }
}
