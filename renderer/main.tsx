document.title = 'Precedent';
