import { makeMaterials } from '../../shared/world/materials';
import { pageWorker, type PageJob } from '../../shared/world/page-jobs';

const makePage = pageWorker();

addEventListener('message', ({ data: job }: MessageEvent<PageJob | 'materials'>) => {
  if (job === 'materials') return postMessage(makeMaterials());
  const page = makePage(job);
  postMessage(page, { transfer: [page.heights.buffer, page.weights.buffer] });
});
