import type { ComponentChildren, VNode } from 'preact';

export function Section(props: { title: string; tools?: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <section class="section" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}
