<?xml version="1.0" encoding="utf-8"?>
<Project>
  <!-- <Commented /> -->
  <PropertyGroup>
    <Version>1.0</Version>
  </PropertyGroup>
  <Target Name="Build">
    <Steps>
      <Step id="compile" />
      <Step><![CDATA[<not id="one"/>]]></Step>
    </Steps>
  </Target>
  <Import Project="common.props" />
</Project>
