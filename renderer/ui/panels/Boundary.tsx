import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../shared/scene/error';

interface BoundaryProps {
  name: string;
  children: ReactNode;
}

/** Keeps an error to the panel that threw it. The scene lives outside React, so it can still be edited and saved. */
export class Boundary extends Component<BoundaryProps, { failure: string | null }> {
  override state: { failure: string | null } = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    return (
      <div className="panel-failure" role="alert">
        <h2>The {this.props.name} stopped working</h2>
        <p className="dialog-text">{this.state.failure}</p>
        <p className="muted">Your scene is unharmed, and can be saved.</p>
        <button className="button" onClick={() => this.setState({ failure: null })}>
          Reload panel
        </button>
      </div>
    );
  }
}
