export const Header = () => (
  <header>
    <Link href="/
    <h1>It's open</h1>
  </header>
);

export const Footer = () => {
  return (
    <footer>
      <small>Unclosed
    </footer>
  );
};

export function After() {
  return <br />;
}
