import { Component, type ReactNode } from 'react';
import { showAlert } from '../store.ts';

/** Without this, a fault in one part would take every other off the page, the editor included. */
export class Contained extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    showAlert(`A part of the page failed, and a reload will bring it back. ${error}`);
    // It is still a bug, for the console and the tests to see.
    reportError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
