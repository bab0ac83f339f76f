{% import "parts.html" as parts %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <title>{{ site.name }}</title>
  <subtitle>{{ site.description }}</subtitle>
  <id>{{ feed_id }}</id>
  <link href="{{ link('') }}"/>
  <link rel="self" href="{{ link('feed.xml') }}"/>
  <updated>{{ (items | map(attribute="updated") | max).isoformat() if items else "1970-01-01T00:00:00Z" }}</updated>
  {% for item in items %}
  <entry>
    <title>{{ item.meta.title }}</title>
    <id>{{ entry_id(item) }}</id>
    <link href="{{ link(item.address) }}"/>
    <published>{{ item.instant.isoformat() }}</published>
    <updated>{{ item.updated.isoformat() }}</updated>
    {% for name in item.meta.creators %}
    <author><name>{{ name }}</name></author>
    {% endfor %}
    {% for tag in item.meta.tags %}
    <category term="{{ tag }}"/>
    {% endfor %}
    <summary>{{ item.description }}</summary>
    <content type="html">{{ (parts.content_note(item) + parts.text(item) + parts.rights(item)) | forceescape }}</content>
  </entry>
  {% endfor %}
</feed>
