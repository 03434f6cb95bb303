import type { ReactElement } from 'react';
import { SAMPLE_NAMES, type SampleName } from '../../../shared/host/samples';
import { useSession } from '../context';
import { openSample } from '../files/documents';
import crypt from './crypt.jpg';
import hamlet from './hamlet.jpg';
import street from './street.jpg';

const SAMPLES: Record<SampleName, { title: string; hint: string; picture: string }> = {
  crypt: { title: 'Explore the crypt', hint: 'Soft shadows, stained glass and doors', picture: crypt },
  street: { title: 'Explore the neon street', hint: 'Line lights, spots and glowing signs', picture: street },
  hamlet: { title: 'Explore the hamlet', hint: 'Terrain, trees and a moving sun', picture: hamlet },
};

export function Samples(): ReactElement {
  const session = useSession();
  return (
    <div className="start-samples">
      {SAMPLE_NAMES.map((name) => (
        <button key={name} className="start-card" onClick={() => void openSample(session, name)}>
          <img src={SAMPLES[name].picture} alt="" />
          <strong>{SAMPLES[name].title}</strong>
          <span className="muted">{SAMPLES[name].hint}</span>
        </button>
      ))}
    </div>
  );
}
