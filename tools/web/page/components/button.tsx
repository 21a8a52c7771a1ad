import type { ButtonHTMLAttributes, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'icon'> {
  icon?: IconName;
  /** CSS classes to add to `button`. */
  variant?: string;
}

export function Button({ icon, variant = '', children, ...attributes }: Props): VNode {
  return (
    <button type="button" class={`button ${variant}`} {...attributes}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
