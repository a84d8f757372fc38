import { type DOMAttributes, useState } from 'react';

/** Makes an element take what is dropped on it. `hovering` is set while something is held over it. */
export function useDrop(take: (dropped: DataTransfer) => unknown): {
  hovering: boolean;
  target: DOMAttributes<Element>;
} {
  const [hovering, setHovering] = useState(false);
  return {
    hovering,
    target: {
      onDragOver(event) {
        event.preventDefault();
        setHovering(true);
      },
      onDragLeave: () => setHovering(false),
      onDrop(event) {
        event.preventDefault();
        setHovering(false);
        take(event.dataTransfer);
      },
    },
  };
}
