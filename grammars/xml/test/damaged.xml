<depot>
  <first a="1"/>
  <second a="1>text</second>
  <third>a < b & c</third>
  <fourth><open></fourth>
  <last/>
</depot>
