// Kept small, so that Node reads and sends the scene while the browser loads the rest of the editor.
import { connectHost } from './host';

const host = connectHost();
// `launch` asks for the same answer, and shows a failure.
host.start().catch(() => undefined);
void import('./launch').then(({ launch }) => launch(host));
