export { default as React } from 'react';
export { default as ReactDOM } from 'react-dom';
