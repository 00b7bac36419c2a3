// Which part of the Teach screen is shown.
import { create } from 'zustand';

export type TeachView = 'run' | 'taught' | 'scores' | 'experiment';

export const useTeachView = create<{ readonly view: TeachView }>(() => ({ view: 'run' }));

export function showTeachView(view: TeachView): void {
  useTeachView.setState({ view });
}
